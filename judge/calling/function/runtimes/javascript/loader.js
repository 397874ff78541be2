// Loads a built solution, as often as asked, with no state left from the last time.
'use strict';

const { existsSync, readFileSync } = require('fs');
const { compileFunction } = require('vm');

const { prepareGlobals } = require('./globals');
const { NestedInteger } = require('./nested');
const { supplyNewerMethods } = require('./newer_methods');
const { makeNodeClass, nodeType } = require('./nodes');
const { givenPackages, isPackage, loadPackage, structures } = require('./packages');
const { makeRecordClass, recordType } = require('./records');

/** The judge writes this module from its definitions of the given functions. */
const GIVEN_FUNCTIONS = require(`${__dirname}/given`);

/** What stack traces call the user's file. */
const FILE_NAME = '<solution>';

/** @param {string} code @param {string} filename */
function compileModule(code, filename) {
    return compileFunction(code, ['module', 'exports'], { filename });
}

class Loader {
    /** @param {string} folder The one that compiler.js filled. @param {string[]} call */
    constructor(folder, call) {
        this.folder = folder;
        this.code = readFileSync(`${folder}/solution.js`, 'utf8');
        this.descriptors = call.slice(2).flatMap((method) => method.split(' ').slice(1));
        /**
         * The author's modules that are loaded.
         * @type {Map<string, {exports: any}>}
         */
        this.modules = new Map();
        supplyNewerMethods();
        this.restoreGlobals = prepareGlobals([...Object.values(structures()), NestedInteger]);
        // After that, as lodash keeps the Math.random that it finds.
        this.libraries = givenPackages();
    }

    /**
     * Runs the solution's top-level code.
     * @param {string[]} expressions To evaluate at its end.
     * @returns {{values: any[], nodeClasses: Record<string, Function>}}
     */
    load(expressions) {
        this.restoreGlobals();
        this.modules.clear();
        const given = this.givenNames();
        Object.assign(globalThis, given);
        // A file's own node classes hide the given ones.
        const nodes = 'Node' in given ? 'ListNode, TreeNode, Node, _Node' : 'ListNode, TreeNode';
        const code = `${this.code}\n;return [{${nodes}}, ${expressions}];`;
        const found = this.run(code, FILE_NAME, { exports: {} });
        if (!found) throw new SyntaxError('a return stands outside any function');
        const [nodeClasses, ...values] = found;
        if (nodeClasses._Node !== given._Node) nodeClasses.Node = nodeClasses._Node;
        return { values, nodeClasses };
    }

    givenNames() {
        /** @type {Record<string, any>} */
        const given = { ...this.libraries, require: (/** @type {string} */ name) => this.require(name) };
        for (const descriptor of ['ListNode(next)', 'TreeNode(left,right)', ...this.descriptors]) {
            const type = nodeType(descriptor);
            if (type && !given[type.name]) given[type.name] = makeNodeClass(type);
            const record = recordType(descriptor);
            if (record) given[record.name] = makeRecordClass(record);
            if (descriptor.startsWith('NestedInteger')) given.NestedInteger = NestedInteger;
            if (descriptor.startsWith('counted:')) Object.assign(given, GIVEN_FUNCTIONS);
        }
        if (given.Node) given._Node = given.Node;
        return given;
    }

    /** @param {string} code @param {string} name @param {{exports: any}} own */
    run(code, name, own) {
        return compileModule(code, name).call(own.exports, own, own.exports);
    }

    /** @param {string} name */
    require(name) {
        if (isPackage(name)) return loadPackage(name);
        if (!name.startsWith('.')) return require(name);

        const path = `${this.folder}/modules/${name.replace(/^\.\/|\.[cm]?[jt]s$/g, '')}.js`;
        let own = this.modules.get(path);
        if (!own) {
            if (!existsSync(path)) throw new Error(`Cannot find module '${name}'`);
            this.modules.set(path, own = { exports: {} });
            this.run(readFileSync(path, 'utf8'), name, own);
        }
        return own.exports;
    }
}

module.exports = { FILE_NAME, GIVEN_FUNCTIONS, Loader, compileModule };
