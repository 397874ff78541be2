// Methods that LeetCode's Node.js 22 has and older ones lack. Each comes from core-js when it is first
// used. Loading all of core-js would be slow, and would also replace methods such as `push`.
'use strict';

const { folders, loadPackage } = require('./packages');

const COPYING = ['toReversed', 'toSorted', 'with'];
const ITERATOR_PROTOTYPE = Object.getPrototypeOf(Object.getPrototypeOf([].values()));

/**
 * An owner, the module of core-js with `*` for the method, and the methods.
 * @type {[object, string, string[]][]}
 */
const NEWER_METHODS = [
    [Array.prototype, 'array.*', [...COPYING, 'toSpliced']],
    [Object.getPrototypeOf(Int32Array.prototype), 'typed-array.*', COPYING],
    [String.prototype, 'string.*', ['isWellFormed', 'toWellFormed']],
    [Map, 'map.*', ['groupBy']],
    [Object, 'object.*', ['groupBy']],
    [Set.prototype, 'set.*.v2', ['difference', 'intersection', 'isDisjointFrom', 'isSubsetOf',
        'isSupersetOf', 'symmetricDifference', 'union']],
    [ITERATOR_PROTOTYPE, 'iterator.*', ['drop', 'every', 'filter', 'find', 'flatMap', 'forEach',
        'map', 'reduce', 'some', 'take', 'toArray']],
];

/** @param {string} module */
function loadFromCoreJs(module) {
    loadPackage(`core-js/modules/es.${module.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
}

/**
 * Gives `owner` the property `name` if it has none. `define` makes it, at the first use.
 * @param {any} owner @param {string} name @param {() => void} define
 */
function supply(owner, name, define) {
    if (name in owner) return;
    /** @type {unknown} */
    let value;
    Object.defineProperty(owner, name, {
        configurable: true,
        get() {
            if (value) return value;
            delete owner[name];
            define();
            return (value = owner[name]);
        },
        set(own) {
            const enumerable = this !== owner;
            Object.defineProperty(this, name, { value: own, writable: true, configurable: true, enumerable });
        },
    });
}

function supplyNewerMethods() {
    if (!folders.has('core-js')) return;
    supply(globalThis, 'Iterator', () => ['iterator.constructor', 'iterator.from'].forEach(loadFromCoreJs));
    for (const [owner, module, methods] of NEWER_METHODS) {
        for (const name of methods) supply(owner, name, () => loadFromCoreJs(module.replace('*', name)));
    }
}

module.exports = { supplyNewerMethods };
