// Where the nodes of a trace go in its picture. Their links may be in any state, even a wrong one.

import { binaryTree, graph, naryTree } from './layouts.js';

/** @typedef {Map<number, {x: number, y: number}>} Places By a node's id. */

const ALONG = 1.4;
const ROW = 2;
const LETTERS = 26;

/**
 * The objects that its fields lead to. A link in a trie has its letter as a label.
 * @param {SeenObject} object @returns {{to: number, field: string, label: string}[]}
 */
export function linksOf({ fields }) {
    const idOf = (/** @type {Seen} */ value) => (typeof value === 'object' && value.kind === 'object' ? value.id : 0);
    const keyText = (/** @type {Seen} */ key) =>
        (typeof key === 'string' ? key.replace(/^'(.)'$/, '$1') : key.kind === 'string' ? key.text : '');
    return Object.entries(fields).flatMap(([field, value]) => {
        if (typeof value === 'string' || value.kind === 'string') return [];
        if (value.kind === 'object') return [{ to: value.id, field, label: '' }];
        const { kind, items } = value;
        const labelAt = (/** @type {number} */ at) => (kind === 'map' ? keyText(items[at - (at % 2)])
            : items.length === LETTERS ? String.fromCharCode('a'.charCodeAt(0) + at) : '');
        return items.flatMap((item, at) => (idOf(item) ? [{ to: idOf(item), field, label: labelAt(at) }] : []));
    });
}

/** @param {SeenObject} node @param {string} name */
const targetOf = (node, name) => linksOf(node).find(({ field }) => field === name)?.to;

/**
 * Follows `next` from each node that no other leads to, and then round any cycles.
 * @param {SeenObject[]} nodes
 */
function chainsOf(nodes) {
    const left = new Map(nodes.map((node) => [node.id, node]));
    const followers = new Set(nodes.map((node) => targetOf(node, 'next')));
    return [...nodes.filter(({ id }) => !followers.has(id)), ...nodes].flatMap((first) => {
        const chain = [];
        for (let node = left.get(first.id); node; node = left.get(targetOf(node, 'next') || 0)) {
            chain.push(node);
            left.delete(node.id);
        }
        return chain.length > 0 ? [chain] : [];
    });
}

/**
 * Each list gets a row when it first appears. A new node goes before the first node of a row if it
 * leads there, as a dummy head does, and otherwise in a row of new nodes.
 * @param {SeenObject[][]} moments The nodes at each step. @returns {Places}
 */
export function chainPlaces(moments) {
    /** @type {number[][]} */
    const rows = [];
    const placed = new Set();
    /** @type {number[] | null} */
    let made = null;
    for (const nodes of moments) {
        const isFirst = rows.length === 0;
        for (const chain of chainsOf(nodes.filter(({ id }) => !placed.has(id)))) {
            const ids = chain.map(({ id }) => id);
            const before = rows.find(([first]) => first === targetOf(chain[chain.length - 1], 'next'));
            if (before) before.unshift(...ids);
            else if (isFirst || ids.length > 1) rows.push(ids);
            else if (made) made.push(...ids);
            else rows.push(made = ids);
            ids.forEach((id) => placed.add(id));
        }
    }
    return rowPlaces(rows);
}

/** @param {number[][]} rows @returns {Places} */
function rowPlaces(rows) {
    return new Map(rows.flatMap((ids, y) => ids.map((id, x) => [id, { x: ALONG * x, y: ROW * y }])));
}

/** @param {SeenObject[]} nodes @returns {Places} */
export function ringPlaces(nodes) {
    return new Map(graph([], false, nodes.map(({ id }) => id)).dots.map(({ label, x, y }) =>
        [Number(label), { x: 1.4 * x, y: 1.4 * y }]));
}

/**
 * Trees stand side by side. A node that two others link to goes under the first. Nodes that have no
 * children, but a `next`, stand in their present order.
 * @param {SeenObject[]} nodes @returns {Places}
 */
export function forestPlaces(nodes) {
    const childrenOf = (/** @type {SeenObject} */ node) => linksOf(node).filter(({ field }) =>
        !['prev', 'parent', 'random'].includes(field) && !(field === 'next' && targetOf(node, 'next') ===
            /** @type {SeenLink} */ (node.fields.next).id)).map(({ to }) => to);
    if (nodes.every((node) => 'next' in node.fields && !('left' in node.fields) && childrenOf(node).length === 0)) {
        return rowPlaces(chainsOf(nodes).map((chain) => chain.map(({ id }) => id)));
    }
    const left = new Map([...nodes].sort((one, other) => one.id - other.id).map((node) => [node.id, node]));
    const children = new Set(nodes.flatMap(childrenOf));
    /** @type {Places} */
    const places = new Map();
    let start = 0;
    for (const root of [...[...left.values()].filter(({ id }) => !children.has(id)), ...left.values()]) {
        if (!left.delete(root.id)) continue;
        const isBinary = 'left' in root.fields;
        const queue = [root];
        /** @type {Value[]} The ids, as LeetCode would write the tree. */
        const order = [root.id];
        for (const node of queue) {
            if (!isBinary) order.push(null);
            for (const id of isBinary ? [targetOf(node, 'left'), targetOf(node, 'right')] : childrenOf(node)) {
                const child = left.get(id || 0);
                if (child && left.delete(child.id)) queue.push(child);
                if (child || isBinary) order.push(child ? child.id : null);
            }
        }
        const { dots } = (isBinary ? binaryTree : naryTree)(order);
        for (const { label, x, y } of dots) places.set(Number(label), { x: start + 1.3 * x, y: 1.2 * y });
        start += 1.3 * Math.max(...dots.map(({ x }) => x)) + ALONG;
    }
    return places;
}
