// A codec for each type of worker/README.md that has no nodes. It reads a value as LeetCode passes
// it, and writes what a solution returns.
'use strict';

const { inspect } = require('util');

/** @typedef {import('./exchange').Reader} Reader */
/** @typedef {import('./exchange').Writer} Writer */
/**
 * @typedef {object} Codec
 * @property {(inputs: Reader) => any} read
 * @property {(out: Writer, value: any) => void} write Appends the value, or throws NoAnswer.
 */

/** As many as the judge reads. */
const MOST_ITEMS = 20000000;

/** The answer has `found` at `place`; `why` says what is wrong with it. */
class NoAnswer {
    /** @param {string} found @param {string} why */
    constructor(found, why = '') {
        this.found = found;
        this.why = why;
        this.place = '';
    }

    toString() {
        if (this.place) return `its answer holds ${this.found} at ${this.place}${this.why}`;
        return `it returned ${this.found}${this.why}`;
    }
}

/** The answer has an integer that its type cannot hold. */
class Overflow extends NoAnswer {}

/** The integers beyond 2^53 that the current call was passed, and has returned as numbers. */
const wide = { passed: '', returned: '' };

/** @param {any} value */
function show(value) {
    if (value instanceof Promise) return 'a Promise';
    const limits = { depth: 1, maxArrayLength: 6, maxStringLength: 40, breakLength: Infinity };
    const text = inspect(value, { ...limits, compact: true });
    return text.length > 100 ? `${text.slice(0, 100)}...` : text;
}

/** @param {any} value @param {string} due */
function mismatch(value, due) {
    return new NoAnswer(show(value), ` where ${due} is due`);
}

/**
 * LeetCode compares what it prints, so a BigInt passes for a number, and so does a numeral such as
 * a key of an object.
 * @param {any} value
 * @returns {number | bigint | null} Null if it is no integer.
 */
function asInteger(value) {
    if (typeof value === 'bigint' || Number.isInteger(value)) return value;
    return typeof value === 'string' && /^(0|-?[1-9]\d{0,19})$/.test(value) ? BigInt(value) : null;
}

/** @param {any} value @param {number} least @param {number} end @param {string} width */
function integerWithin(value, least, end, width) {
    const integer = asInteger(value);
    if (integer === null) throw mismatch(value, 'an integer');
    if (integer >= least && integer < end) return integer;
    throw new Overflow(show(value), `, which does not fit in ${width}`);
}

/** @param {any} value */
function wellFormed(value) {
    if (/\p{Surrogate}/u.test(value)) throw new NoAnswer('a string with half of a surrogate pair');
    return value;
}

/** @type {Record<string, Codec>} */
const SCALARS = {
    void: { read() {}, write() {} },
    bool: {
        read: (inputs) => inputs.u8() !== 0,
        write(out, value) {
            // These pass for a boolean, as in `return n % 4` and `return node && node.val > 0`.
            const isFalsy = value === null || value === '';
            if (!isFalsy && !['boolean', 'number', 'bigint'].includes(typeof value)) {
                throw mismatch(value, 'a boolean');
            }
            out.u8(value ? 1 : 0);
        },
    },
    int: {
        read: (inputs) => inputs.i32(),
        write(out, value) {
            const fits = typeof value === 'number' && (value | 0) === value;
            out.i32(fits ? value : Number(integerWithin(value, -(2 ** 31), 2 ** 31, '32 bits')));
        },
    },
    unsigned: {
        read: (inputs) => inputs.u32(),
        write(out, value) {
            out.i32(Number(integerWithin(value, 0, 2 ** 32, '32 unsigned bits')));
        },
    },
    long: {
        read(inputs) {
            const exact = inputs.i64();
            if (Number.isSafeInteger(Number(exact))) return Number(exact);
            wide.passed = String(exact);
            return exact;
        },
        write(out, value) {
            const exact = BigInt(integerWithin(value, -(2 ** 63), 2 ** 63, '64 bits'));
            if (typeof value === 'number' && !Number.isSafeInteger(value)) {
                wide.returned = String(exact);
            }
            out.i64(exact);
        },
    },
    double: {
        read: (inputs) => inputs.f64(),
        write(out, value) {
            const isNumeral = typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value);
            if (typeof value !== 'number' && typeof value !== 'bigint' && !isNumeral) {
                throw mismatch(value, 'a number');
            }
            out.f64(Number(value));
        },
    },
    char: {
        read: (inputs) => String.fromCodePoint(inputs.u32()),
        write(out, value) {
            if (typeof value !== 'string' || !/^.$/su.test(value)) {
                throw mismatch(value, 'a string of one character');
            }
            out.i32(wellFormed(value).codePointAt(0));
        },
    },
    string: {
        read: (inputs) => inputs.text(),
        write(out, value) {
            if (typeof value !== 'string') throw mismatch(value, 'a string');
            out.text(wellFormed(value));
        },
    },
};

/**
 * For a result that LeetCode only tests, so that any value will do.
 * @type {Codec}
 */
const TRUTH = { read: SCALARS.bool.read, write: (out, value) => out.u8(value ? 1 : 0) };

/** @param {Codec} item @returns {Codec} */
function vectorOf(item) {
    return {
        read(inputs) {
            const items = [];
            for (let left = inputs.u32(); left > 0; --left) items.push(item.read(inputs));
            return items;
        },
        write(out, value) {
            const isArray = Array.isArray(value) || ArrayBuffer.isView(value) && 'length' in value;
            if (!isArray) throw mismatch(value, 'an array');
            const items = /** @type {ArrayLike<unknown>} */ (value);
            const count = Math.min(items.length, MOST_ITEMS + 1);
            out.i32(count);
            let index = 0;
            try {
                for (; index < count; ++index) item.write(out, items[index]);
            } catch (wrong) {
                if (wrong instanceof NoAnswer) wrong.place = `[${index}]${wrong.place}`;
                throw wrong;
            }
        },
    };
}

module.exports = { NoAnswer, Overflow, SCALARS, TRUTH, asInteger, mismatch, show, vectorOf, wide };
