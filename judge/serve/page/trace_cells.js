// A trace's strings, lists, grids and maps as cells, with the indices that point into them.

import { html } from './dom.js';

/** @typedef {{name: string, at: number}} Pointer */
/**
 * @typedef {object} Context
 * @property {Seen} before The value that it had, whose differences are marked.
 * @property {Pointer[][]} pointers Into it, and into its rows.
 * @property {(item: Seen) => string} brief
 */

/** @param {Seen | undefined} value @returns {Seen[]} */
function itemsOf(value) {
    if (!value || typeof value === 'string' || value.kind === 'object') return [];
    return value.kind === 'string' ? [...value.text] : value.items;
}

/** @param {Seen | undefined} value */
const kindOf = (value) => (typeof value === 'object' ? value.kind : '');

/** @param {Seen} value */
const moreOf = (value) => (typeof value === 'object' && value.kind !== 'object' ? value.more : 0);

/** @param {Pointer[]} pointers @param {number} place */
const namesAt = (pointers, place) => pointers.filter(({ at }) => at === place).map(({ name }) => name).join(' ');

/** @param {Seen | undefined} one @param {Seen | undefined} other */
const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

/** @param {string} head @param {string} text @param {string} tone @param {string} names */
function cell(head, text, tone, names) {
    return html('div', { class: `cell ${tone}${names ? ' pointed' : ''}` }, html('small', {}, head),
        html('span', {}, text), names && html('b', {}, names));
}

/** @param {Seen} value */
function rest(value) {
    return moreOf(value) > 0 && html('small', { class: 'dim more' }, `and ${moreOf(value)} more`);
}

/**
 * An index that has run off either end gets an empty cell there.
 * @param {Seen} value @param {Context} context
 */
function listCells(value, { before, pointers: [pointers], brief }) {
    const [items, old] = [itemsOf(value), itemsOf(before)];
    const outside = (/** @type {number} */ at) => moreOf(value) === 0 && namesAt(pointers, at) &&
        cell(String(at), '', 'outside', namesAt(pointers, at));
    return html('div', { class: 'cells' }, outside(-1), items.map((item, at) =>
        cell(String(at), brief(item), differ(item, old[at]) ? 'new' : '', namesAt(pointers, at))),
    outside(items.length), rest(value));
}

/** @param {Seen} value @param {Context} context */
function mapCells(value, { before, pointers: [pointers], brief }) {
    const pairs = (/** @type {Seen[]} */ items) => new Map(items.flatMap((key, at) =>
        (at % 2 === 0 ? [[JSON.stringify(key), { key, item: items[at + 1] }]] : [])));
    const old = pairs(itemsOf(before));
    return html('div', { class: 'cells map' }, [...pairs(itemsOf(value))].map(([id, { key, item }]) =>
        cell(brief(key), brief(item), differ(item, old.get(id)?.item) ? 'new' : '',
            typeof key === 'string' ? namesAt(pointers, Number(key)) : '')), rest(value));
}

/** @param {Seen} value @param {Context} context */
function gridCells(value, { before, pointers: [down, across], brief }) {
    const [rows, old] = [value, before].map((grid) => itemsOf(grid).map(itemsOf));
    const width = Math.max(...rows.map((row) => row.length));
    const head = (/** @type {Pointer[]} */ pointers, /** @type {number} */ at) =>
        html('th', {}, html('b', {}, namesAt(pointers, at)), html('small', {}, String(at)));
    // The first index of the rows goes with the first of the columns, as i does with j.
    const isPointed = (/** @type {number} */ y, /** @type {number} */ x) =>
        down.some(({ at }, place) => at === y && across[Math.min(place, across.length - 1)]?.at === x);
    return html('div', { class: 'picture' }, html('table', { class: 'grid' },
        html('tr', {}, html('th'), Array.from({ length: width }, (each, x) => head(across, x))),
        rows.map((row, y) => html('tr', {}, head(down, y), row.map((item, x) => html('td', {
            class: `${differ(item, old[y]?.[x]) ? 'new' : ''}${isPointed(y, x) ? ' pointed' : ''}`,
        }, brief(item))), moreOf(itemsOf(value)[y]) > 0 && html('th', {}, '…')))), rest(value));
}

/**
 * Nothing for a value that is best shown as text.
 * @param {Seen} value @param {Context} context
 */
export function cellsOf(value, context) {
    const [kind, items] = [kindOf(value), itemsOf(value)];
    const [isIndexed, hasColumns] = context.pointers.map((pointers) => pointers.length > 0);
    if (items.length === 0 || kind === 'set' || (kind !== 'list' && kind !== 'map' && !isIndexed)) return null;
    if (kind === 'map') return mapCells(value, context);
    const isRow = (/** @type {Seen} */ item) => kindOf(item) === 'list' || (hasColumns && kindOf(item) === 'string');
    return items.every(isRow) && items.some((row) => itemsOf(row).length > 0)
        ? gridCells(value, context) : listCells(value, context);
}
