// Pictures of trees, lists, graphs and grids. A value that is too large for one has none.

import { html, svg } from './dom.js';
import { binaryTree, graph, list, lists, listWithPointers, naryTree } from './layouts.js';

/** @typedef {import('./layouts.js').Dot} Dot */
/** @typedef {import('./layouts.js').Layout} Layout */

const MOST_ITEMS = 130;
const MOST_NODES = 40;
const MOST_CELLS = 900;
const EDGE_KINDS = ['edges', 'arrows'];

/** @param {any[]} edges @param {boolean} isArrow @param {number[] | null} nodes */
function edgeLayout(edges, isArrow, nodes) {
    const [first, last] = nodes || [0, -1];
    if (last - first >= MOST_NODES || edges.some((edge) => edge.length < 2)) return null;
    return graph(edges, isArrow, Array.from({ length: last - first + 1 }, (each, at) => first + at));
}

/**
 * @param {string} kind @param {any[]} value @param {Value} position @param {number[] | null} nodes
 * @returns {Layout | null}
 */
function layoutOf(kind, value, position, nodes) {
    if (!Array.isArray(value) || value.flat().length > MOST_ITEMS) return null;
    if (EDGE_KINDS.includes(kind)) return edgeLayout(value, kind === 'arrows', nodes);
    if (value.length === 0) return null;
    switch (kind) {
    case 'tree': return binaryTree(value);
    case 'n-ary-tree': return naryTree(value);
    case 'list': return list(value);
    case 'lists': return lists(value);
    case 'cycle':
        return listWithPointers(value, value.map((item, at) => (at === value.length - 1 ? position : null)));
    case 'random-list': return listWithPointers(value.map(([val]) => val), value.map(([, to]) => to));
    case 'graph':
        return graph(value.flatMap((ends, at) => ends.map((/** @type {number} */ end) => [at + 1, end])),
            false, value.map((ends, at) => at + 1));
    default: return null;
    }
}

/** @param {Layout} layout @param {Layout | null} other Nodes that it lacks are marked. @param {string} kind */
export function drawLayout({ dots, links }, other, kind) {
    const radius = Math.max(14, ...dots.map(({ label }) => 3.6 * label.length + 5));
    // A weight needs room between the two ends of its edge.
    const step = (2 * radius + 12) * (links.some(({ label }) => label) ? 1.7 : 1);
    /** @typedef {{x: number, y: number}} Point */
    const centre = (/** @type {Dot} */ { x, y }) => ({ x: x * step, y: y * step });
    const toward = (/** @type {Point} */ from, /** @type {Point} */ to, /** @type {number} */ length,
        turn = 0) => {
        const angle = Math.atan2(to.y - from.y, to.x - from.x) + turn;
        return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
    };
    const at = (/** @type {Point} */ { x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
    const bounds = dots.map(centre);

    const lines = links.flatMap((link) => {
        const [from, to] = [centre(link.from), centre(link.to)];
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const bend = (link.bend || 0) * (step + Math.hypot(to.x - from.x, to.y - from.y) / 4);
        const isLoop = link.from === link.to;
        const controls = isLoop ? [0.7, -0.7].map((side) => ({ x: to.x + side * step, y: to.y - 1.2 * step }))
            : [toward(middle, to, bend, Math.PI / 2)];
        const last = controls[controls.length - 1];
        const tip = toward(to, last, radius + 1);
        const top = { x: (middle.x + last.x) / 2, y: (middle.y + last.y) / 2 - (isLoop ? step / 4 : 0) };
        // Beside its edge, and off the middle, where edges cross.
        const aside = toward(toward(top, from, isLoop ? 0 : radius), to, 6 + 3 * (link.label || '').length,
            bend < 0 ? -Math.PI / 2 : Math.PI / 2);
        const weight = isLoop ? { x: top.x, y: top.y - 10 } : aside;
        bounds.push(link.label ? weight : top);
        const d = `M${at(toward(from, controls[0], radius))}${isLoop ? 'C' : 'Q'}` +
            `${controls.map(at).join(' ')} ${at(tip)}`;
        const barbs = [0.45, -0.45].map((turn) => at(toward(tip, last, 8, turn)));
        return [svg('path', { d }),
            link.isArrow && svg('path', { class: 'tip', d: `M${at(tip)}L${barbs.join('L')}Z` }),
            link.label && svg('text', { class: 'weight', ...weight }, link.label)];
    });
    const circles = dots.map((dot) => {
        const { x, y } = centre(dot);
        const differs = other &&
            !other.dots.some(({ place, label }) => place === dot.place && label === dot.label);
        if (dot.tags) bounds.push({ x: x - 14, y }, { x: x + 14, y: y + 14 * Math.max(dot.tags.length, 1) + 2 });
        const tags = (dot.tags || []).map((tag, row) =>
            svg('text', { class: 'tag', x, y: y + radius + 9 + 14 * row }, tag));
        return svg('g', { class: differs ? 'differs' : dot.tone || '' },
            svg('circle', { cx: x, cy: y, r: radius }), svg('text', { x, y }, dot.label), tags);
    });
    const [xs, ys] = [bounds.map(({ x }) => x), bounds.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - radius - 2, Math.min(...ys) - radius - 2];
    const [width, height] = [Math.max(...xs) + radius + 2 - left, Math.max(...ys) + radius + 2 - top];
    return svg('svg', {
        width, height, viewBox: `${left} ${top} ${width} ${height}`,
        role: 'img', 'aria-label': `A picture of the ${kind}`,
    }, lines, circles);
}

/** @param {any[]} rows Lists or strings. @param {any} other */
function drawGrid(rows, other) {
    if (!Array.isArray(rows) || rows.length === 0 || rows.length * rows[0].length > MOST_CELLS) return null;
    if (rows.some((row) => row.length !== rows[0].length)) return null;
    return html('table', { class: 'grid' }, rows.map((row, y) => html('tr', {}, [...row].map((cell, x) => {
        const differs = other && !(other[y] && other[y][x] === cell);
        const isBlank = ['0', '.'].includes(String(cell));
        return html('td', { class: differs ? 'differs' : isBlank ? 'blank' : '' }, String(cell));
    }))));
}

/**
 * @param {string | null} kind As `show --json` names it.
 * @param {any} value
 * @param {{other?: any, position?: Value, nodes?: number[] | null}} options What to mark differences
 *     from; where a cycle starts; the first and last node of a list of edges.
 */
export function picture(kind, value, { other, position = null, nodes = null } = {}) {
    if (!kind) return null;
    const layout = layoutOf(kind, value, position, nodes);
    const fits = layout && layout.dots.length > 0 && layout.dots.length <= MOST_NODES;
    const drawn = kind === 'grid' ? drawGrid(value, other)
        : fits && drawLayout(layout, layoutOf(kind, other, position, nodes), kind);
    return drawn && html('div', { class: 'picture' }, drawn, EDGE_KINDS.includes(kind) && !nodes &&
        html('small', { class: 'dim' }, 'Only nodes that have an edge are drawn.'));
}
