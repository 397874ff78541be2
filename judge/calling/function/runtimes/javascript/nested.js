// LeetCode's NestedInteger, and its codec.
'use strict';

const { NoAnswer, SCALARS, mismatch } = require('./values');

/** As deep as the judge reads. */
const MOST_NESTING = 1000;

class NestedInteger {
    /** @param {number | null} value */
    constructor(value = null) {
        this._integer = value;
        /** @type {NestedInteger[]} */
        this._list = [];
    }

    isInteger() { return this._integer !== null; }
    getInteger() { return this._integer; }
    getList() { return this._list; }

    /** @param {number} value */
    setInteger(value) {
        this._integer = value;
        this._list = [];
    }

    /** @param {NestedInteger} item */
    add(item) {
        this._integer = null;
        this._list.push(item);
    }
}

/** @param {import('./exchange').Reader} inputs */
function read(inputs) {
    const count = inputs.i32();
    const nested = new NestedInteger(count < 0 ? inputs.i32() : null);
    for (let index = 0; index < count; ++index) nested.add(read(inputs));
    return nested;
}

/** @param {import('./exchange').Writer} out @param {any} value */
function write(out, value, depth = 0) {
    if (!(value instanceof NestedInteger)) throw mismatch(value, 'a NestedInteger');
    if (value.isInteger()) {
        out.i32(-1);
        SCALARS.int.write(out, value.getInteger());
        return;
    }
    if (depth === MOST_NESTING) throw new NoAnswer('lists that nest more than 1,000 deep');
    out.i32(value.getList().length);
    for (const item of value.getList()) write(out, item, depth + 1);
}

module.exports = { NESTED: { read, write }, NestedInteger };
