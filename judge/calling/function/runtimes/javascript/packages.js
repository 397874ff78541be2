// The npm packages of a solution. The judge names only those that the code mentions, so that the
// others cost no time.
//
// Environment: PACKAGES has their names between spaces. PACKAGE_0 is the first one's folder, and so on.
'use strict';

const names = String(process.env.PACKAGES).split(' ').filter(Boolean);
const folders = new Map(names.map((name, index) => [name, String(process.env[`PACKAGE_${index}`])]));

/** LeetCode leaves these to be imported, as some problems have classes of the same names. */
const NOT_GLOBAL = /\/(binary-search-tree|graph|trie)$/;

/** Whether `require` of this module is for `loadPackage`. @param {string} module */
function isPackage(module) {
    return /^(lodash|@?datastructures-js)\b/.test(module);
}

/** @param {string} module A package, or a file in one. @returns {any} */
function loadPackage(module) {
    if (module === 'datastructures-js') return structures();
    // These are lodash in other wrappings.
    const wrapped = /^lodash(?:-es\/?|\.)(\w*)$/.exec(module);
    if (wrapped) return wrapped[1] ? loadPackage('lodash')[wrapped[1]] : loadPackage('lodash');
    const name = names.find((each) => `${module}/`.startsWith(`${each}/`));
    if (!name) throw new Error(`Cannot find module '${module}'`);
    return require(folders.get(name) + module.slice(name.length));
}

/**
 * The classes of datastructures-js, by name.
 * @param {(name: string) => boolean} isWanted Picks among its packages.
 * @returns {Record<string, Function>}
 */
function structures(isWanted = () => true) {
    const wanted = names.filter((name) => name.startsWith('@datastructures-js/') && isWanted(name));
    return Object.assign({}, ...wanted.map(loadPackage));
}

/** What a solution has with no import, by name. @returns {Record<string, Function>} */
function givenPackages() {
    const given = structures((name) => !NOT_GLOBAL.test(name));
    if (folders.has('lodash')) given._ = loadPackage('lodash');
    return given;
}

module.exports = { folders, givenPackages, isPackage, loadPackage, structures };
