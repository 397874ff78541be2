// The node classes that LeetCode gives, and their codecs, which use the tables of worker/README.md.
'use strict';

const { NoAnswer, asInteger, mismatch, show } = require('./values');

/** @typedef {import('./exchange').Reader} Reader */
/** @typedef {import('./exchange').Writer} Writer */
/** @typedef {import('./values').Codec} Codec */
/**
 * A node's value in a table is its `val`, or has a bit for each of its flags.
 * @typedef {{form: string, name: string, flags: string[], links: string[], hasList: boolean}} NodeType
 */

/**
 * @param {string} descriptor Such as "Node(children[])" or "given:ListNode(next)".
 * @returns {NodeType | null}
 */
function nodeType(descriptor) {
    const parts = /^(?:(\w+):)?(\w+)\((?:([\w,]+);)?([\w,]+)(\[\])?\)/.exec(descriptor);
    if (!parts) return null;
    const [, form = '', name, flags, links, list] = parts;
    return { form, name, flags: flags?.split(',') ?? [], links: links.split(','), hasList: !!list };
}

/**
 * A constructor of `val` or the flags, and then the links. It is a new one each time, as solutions
 * add methods to it, and is compiled so that it is as fast as one that is written out.
 * @param {NodeType} type
 * @returns {Function}
 */
function makeNodeClass({ name, flags, links, hasList }) {
    const field = (/** @type {string} */ key, /** @type {string} */ blank) =>
        `this.${key} = ${key} === undefined ? ${blank} : ${key};`;
    const values = flags.length ? flags : ['val'];
    const body = values.map((key) => field(key, flags.length ? 'false' : '0')).join('')
        + links.map((key) => field(key, hasList ? '[]' : 'null')).join('');
    return new Function(`return function ${name}(${values}, ${links}) { ${body} };`)();
}

/** Any structure of nodes. The class is LeetCode's or the file's own. */
class Nodes {
    /** @param {NodeType} type @param {any} nodeClass */
    constructor(type, nodeClass) {
        this.type = type;
        this.nodeClass = nodeClass;
    }

    /** @param {Reader} inputs */
    read(inputs) {
        return this.readTable(inputs)[1] || null;
    }

    /** @param {Reader} inputs @returns {any[]} The nodes by their numbers. */
    readTable(inputs) {
        const { flags, links, hasList } = this.type;
        const bytes = 4 * inputs.u32();
        const start = inputs.at;
        const numbered = [null];
        while (inputs.at < start + bytes) {
            const val = inputs.i32();
            const node = new this.nodeClass(val);
            node.val = val;
            for (let bit = 0; bit < flags.length; ++bit) node[flags[bit]] = (val >> bit & 1) === 1;
            numbered.push(node);
            inputs.pass(4 * (hasList ? inputs.u32() : links.length));
        }
        inputs.at = start;
        const target = () => numbered[inputs.u32()];
        for (let row = 1; row < numbered.length; ++row) {
            const node = /** @type {any} */ (numbered[row]);
            inputs.pass(4);
            for (const link of links) {
                node[link] = hasList ? Array.from({ length: inputs.u32() }, target) : target();
            }
        }
        return numbered;
    }

    /** @param {Writer} out @param {any} first @returns {Map<any, number>} The nodes' numbers. */
    write(out, first) {
        const numbers = new Map();
        const numberOf = (/** @type {any} */ node) => {
            if (node === null || node === undefined) return 0;
            return numbers.get(node) || numbers.set(node, numbers.size + 1).size;
        };
        numberOf(first);
        out.i32(0);
        const start = out.length;
        for (const node of numbers.keys()) {
            out.i32(this.valueOf(node));
            for (const link of this.type.links) {
                if (!this.type.hasList) {
                    out.i32(numberOf(node[link]));
                    continue;
                }
                const targets = node[link] || [];
                if (!Array.isArray(targets)) throw mismatch(targets, `an array of ${link}`);
                out.i32(targets.length);
                for (const each of targets) out.i32(numberOf(each));
            }
        }
        out.bytes.writeUInt32LE((out.length - start) / 4, start - 4);
        return numbers;
    }

    /** @param {any} node */
    valueOf(node) {
        const { name, flags } = this.type;
        if (typeof node !== 'object' || !('val' in node)) throw mismatch(node, `a ${name}`);
        if (flags.length) return flags.reduce((bits, key, bit) => bits | (node[key] ? 1 << bit : 0), 0);
        const val = asInteger(node.val);
        if (val !== null && val >= -(2 ** 31) && val < 2 ** 31) return Number(val);
        throw new NoAnswer(`a ${name} whose val is ${show(node.val)}`,
            ' where a 32-bit integer is due');
    }
}

/**
 * The nodes of the current input, by their numbers.
 * @type {any[]}
 */
let inputNodes = [null];

// How each form is written.
/** @type {Record<string, (nodes: Nodes) => Codec['write']>} */
const FORMS = {
    given: (nodes) => (out) => nodes.write(out, inputNodes[1]),
    copy: (nodes) => (out, value) => {
        const start = out.length;
        out.u8(0);
        out.i32(0);
        const copies = nodes.write(out, value);
        const shared = inputNodes.find((node) => copies.has(node));
        if (!shared) return;
        out.bytes[start] = 1;
        out.bytes.writeInt32LE(nodes.valueOf(shared), start + 1);
    },
    chosen: (nodes) => (out, value = null) => {
        out.i32(inputNodes.indexOf(value));
        out.i32(value === null ? 0 : nodes.valueOf(value));
    },
};

/** @param {NodeType} type @param {Function} nodeClass @returns {Codec} */
function nodeCodec(type, nodeClass) {
    const nodes = new Nodes(type, nodeClass);
    if (!type.form) return nodes;
    return {
        read(inputs) {
            if (inputs.u8()) inputNodes = nodes.readTable(inputs);
            return inputNodes[inputs.u32()];
        },
        write: FORMS[type.form](nodes),
    };
}

module.exports = { makeNodeClass, nodeCodec, nodeType };
