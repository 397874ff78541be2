// A trace's linked lists, trees and graphs, with the variables that point to their nodes.

import { html } from './dom.js';
import { drawLayout } from './pictures.js';
import { chainPlaces, forestPlaces, linksOf, ringPlaces } from './trace_layouts.js';

/** @typedef {import('./layouts.js').Dot} Dot */

const LINK_NAMES = ['next', 'left', 'right', 'children', 'neighbors'];

export class NodePictures {
    /** @param {Trace} trace */
    constructor(trace) {
        this.trace = trace;
        const classes = new Map(trace.objects.map((object) => [object.id, object.class]));
        /** The classes whose objects link to their own kind. */
        this.nodeClasses = new Set(trace.objects.filter((object) =>
            ('val' in object.fields && LINK_NAMES.some((name) => name in object.fields)) ||
            linksOf(object).some(({ to }) => classes.get(to) === object.class)).map((object) => object.class));
        /** A node of a singly linked list never moves, so that only its arrow changes. */
        this.chains = chainPlaces(trace.steps.map((step, at) => this.nodesAt(at).filter(isChained)));
    }

    /** @param {SeenObject} object */
    isNode(object) {
        return this.nodeClasses.has(object.class);
    }

    /** @param {number} at */
    nodesAt(at) {
        return this.trace.steps[at].objects.map((index) => this.trace.objects[index]).filter(this.isNode, this);
    }

    /** @param {Seen} value @param {number} at */
    objectOf(value, at) {
        if (typeof value === 'string' || value.kind !== 'object') return undefined;
        return this.trace.steps[at].objects.map((index) => this.trace.objects[index]).find(({ id }) => id === value.id);
    }

    /**
     * A value as short text, in which a node is its label.
     * @param {Seen} value @param {number} at @returns {string}
     */
    brief(value, at, depth = 0) {
        if (typeof value === 'string') return value;
        if (value.kind === 'string') return JSON.stringify(value.text);
        const inner = (/** @type {Seen} */ item) => this.brief(item, at, depth + 1);
        if (value.kind === 'object') {
            const object = this.objectOf(value, at);
            if (!object || depth > 2) return '…';
            return this.isNode(object) ? `(${labelOf(object)})` : `{${Object.values(object.fields).map(inner)}}`;
        }
        const between = (/** @type {number} */ place) => (value.kind === 'map' && place % 2 === 1 ? ':' : ',');
        const items = value.items.map((item, place) => (place > 0 ? between(place) : '') + inner(item)).join('');
        const [open, close] = value.kind === 'list' ? '[]' : value.kind === 'tuple' ? '()' : '{}';
        return open + items + (value.more > 0 ? ',…' : '') + close;
    }

    /** @param {number} at @param {number} id The variables that point to this object. */
    namesOf(at, id) {
        return Object.entries(this.trace.steps[at].values).flatMap(([name, index]) => {
            const value = this.trace.values[index];
            return typeof value === 'object' && value.kind === 'object' && value.id === id ? [name] : [];
        });
    }

    /** @param {number} at @param {number[]} callers The steps of the calls that are waiting. */
    picture(at, callers) {
        const nodes = this.nodesAt(at);
        if (nodes.length === 0) return null;
        const earlier = this.nodesAt(Math.max(at - 1, 0));
        const isRing = nodes.some(({ fields }) => 'neighbors' in fields);
        const places = nodes.every(isChained) ? this.chains : isRing ? ringPlaces(nodes) : forestPlaces(nodes);
        /** @type {Map<number, Dot>} */
        const dots = new Map(nodes.map((node) => {
            const tags = this.namesOf(at, node.id);
            const isWaiting = callers.slice(-50).some((caller) => this.namesOf(caller, node.id).length > 0);
            const tone = [tags.length > 0 ? 'pointed' : isWaiting && 'waiting', !earlier.includes(node) && 'new'];
            return [node.id, { x: 0, y: 0, ...places.get(node.id), label: labelOf(node), place: '', tags,
                tone: tone.filter(Boolean).join(' ') }];
        }));
        const links = nodes.flatMap((node) => linksOf(node).flatMap(({ to: target, field, label }) => {
            const [from, to] = [/** @type {Dot} */ (dots.get(node.id)), dots.get(target)];
            if (!to) return [];
            const isAlong = from.y === to.y && Math.abs(to.x - from.x - 1.4) < 0.1 && field === 'next';
            const isDown = to.y > from.y && !isRing && !isChained(node) && field !== 'random';
            return [{ from, to, label, isArrow: !isDown, bend: isAlong || isDown ? 0 : from.y === to.y ? 0.5 : 0.2 }];
        }));
        return html('div', { class: 'picture nodes' }, drawLayout({ dots: [...dots.values()], links }, null, 'nodes'));
    }
}

/** @param {SeenObject} node */
function isChained({ fields }) {
    return 'next' in fields && !['prev', 'left', 'child'].some((name) => name in fields) &&
        (typeof fields.next === 'string' || fields.next.kind === 'object');
}

/**
 * Its value, after any key. A node that has only a flag, as in a trie, shows whether that is set.
 * @param {SeenObject} node
 */
function labelOf({ fields }) {
    const texts = Object.entries(fields).flatMap(([name, value]) => {
        const text = typeof value === 'string' ? value : value.kind === 'string' ? value.text : 'null';
        return ['null', 'nullptr', 'None'].includes(text) ? [] : [{ name, text }];
    });
    const named = texts.filter(({ name }) => ['key', 'val', 'value'].includes(name));
    const label = (named.length > 0 ? named : texts.slice(0, 1)).map(({ text }) => text).join(':');
    return /^true$/i.test(label) ? '✓' : /^false$/i.test(label) ? '' : label.slice(0, 11);
}
