// The global state that a solution shares with the runtime. Solutions run in the main context, as
// on LeetCode: in a context of `vm`, each use of a global such as `Math` is many times slower.
'use strict';

const { Console } = require('console');
const { writeSync } = require('fs');
const { Writable } = require('stream');

let randomState = 0;

/** Mulberry32, in place of Math.random, so that a failure replays. */
function random() {
    randomState = (randomState + 0x6D2B79F5) | 0;
    let bits = Math.imul(randomState ^ (randomState >>> 15), randomState | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

/** Makes all printing unbuffered, so that it outlives any crash. */
function printDirectly() {
    const stream = new Writable();
    stream.write = (/** @type {string | Uint8Array} */ text) => {
        const bytes = Buffer.from(text);
        for (let at = 0; at < bytes.length;) at += writeSync(1, bytes, at, bytes.length - at);
        return true;
    };
    for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: stream });
    globalThis.console = new Console({ stdout: stream, ignoreErrors: false, colorMode: false });
}

/**
 * Records which globals there are, and the properties of the classes that solutions extend.
 * @param {Function[]} givenClasses
 * @returns {() => void} What puts them back.
 */
function snapshot(givenClasses) {
    const classes = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set, RegExp];
    /** @type {object[]} */
    const owners = [Math, JSON, console];
    for (const each of [...classes, ...givenClasses]) owners.push(each, each.prototype);
    const saved = owners.map((owner) => ({
        owner,
        properties: new Map(Reflect.ownKeys(owner).map(
            (key) => [key, Reflect.getOwnPropertyDescriptor(owner, key)])),
    }));
    // Only their names: reading some of the globals would load a module.
    const globalNames = new Set(Reflect.ownKeys(globalThis));
    return () => {
        for (const name of Reflect.ownKeys(globalThis)) {
            if (!globalNames.has(name)) Reflect.deleteProperty(globalThis, name);
        }
        for (const { owner, properties } of saved) {
            for (const key of Reflect.ownKeys(owner)) {
                if (!properties.has(key)) Reflect.deleteProperty(owner, key);
            }
            properties.forEach((old, key) => {
                const now = Reflect.getOwnPropertyDescriptor(owner, key);
                if (old && !(now && Object.is(now.value, old.value) && now.get === old.get)) {
                    Reflect.defineProperty(owner, key, old);
                }
            });
        }
        randomState = 0;
    };
}

/** @param {Function[]} givenClasses @returns {() => void} What undoes a solution's changes. */
function prepareGlobals(givenClasses) {
    Math.random = random;
    printDirectly();
    return snapshot(givenClasses);
}

module.exports = { prepareGlobals };
