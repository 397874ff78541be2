// The secret of a given function, and what types/given_function.hpp lets its body use.
'use strict';

const { SCALARS, vectorOf } = require('./values');

/** @typedef {import('./values').Codec} Codec */

const TABLE = vectorOf(vectorOf(SCALARS.int));

/** @type {number[][]} */
let table = [];
let calls = 0;

/**
 * The forms "secret" and "counted" of worker/README.md.
 * @param {Codec} plain @returns {Codec}
 */
function withSecret(plain) {
    return {
        read(inputs) {
            table = TABLE.read(inputs);
            calls = 0;
            return plain.read(inputs);
        },
        write(out, value) {
            plain.write(out, value);
            out.i64(BigInt(calls));
        },
    };
}

const secret_length = () => (table[0] || []).length;
const secret_sizes = () => [table.length, secret_length()];

/** @param {number} left @param {number} right */
const compare = (left, right) => Math.sign(Number(left) - Number(right));

/** @param {number} row @param {number} column @param {number | null} otherwise */
function ask_or(row, column, otherwise) {
    ++calls;
    return table[row]?.[column] ?? otherwise;
}

/** @param {number} row @param {number} column @param {string} complaint */
function ask(row, column, complaint) {
    const cell = ask_or(row, column, null);
    if (cell !== null) return cell;
    const fields = [row, column, secret_length()];
    throw new RangeError(complaint.replace(/\{(\d)\}/g, (_all, at) => `${fields[at]}`));
}

module.exports = { ask, ask_or, compare, secret_length, secret_sizes, withSecret };
