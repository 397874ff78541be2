// The variables and the call stack at one step of a trace.

import { button, html } from './dom.js';
import { cellsOf } from './trace_cells.js';

const MOST_CALLS = 8;

/** @typedef {{name: string, value: Seen, text: string}} Variable */

/** @param {string} text @param {number} width */
const shortened = (text, width) => (text.length > width ? `${text.slice(0, width)}…` : text);

/** @param {string} name Such as `self.memo`. */
const withoutOwner = (name) => String(name.split('.').pop());

/**
 * An object that is no node, such as a union-find, gives a variable for each of its fields.
 * @param {Trace} trace @param {number} at @param {import('./trace_nodes.js').NodePictures} nodes
 * @returns {Variable[]}
 */
function variablesAt(trace, at, nodes) {
    const step = trace.steps[at];
    return Object.entries(step.values).flatMap(([name, index]) => {
        const value = trace.values[index];
        const object = nodes.objectOf(value, at);
        if (!object || nodes.isNode(object)) return [{ name, value, text: step.variables[name] }];
        return Object.entries(object.fields).map(([field, inner]) =>
            ({ name: `${name}.${field}`, value: inner, text: nodes.brief(inner, at) }));
    });
}

/**
 * The last step of the same call, or else the step before, which has the variables that it shares.
 * @param {TraceStep[]} steps @param {number} at
 */
function earlierStep(steps, at) {
    let earlier = at - 1;
    while (steps[at].event !== 'call' && earlier > 0 && steps[earlier].depth > steps[at].depth) --earlier;
    return Math.max(earlier, 0);
}

/** @param {Trace} trace @param {number} at @param {import('./trace_nodes.js').NodePictures} nodes */
export function variableParts(trace, at, nodes) {
    const variables = variablesAt(trace, at, nodes);
    const before = variablesAt(trace, earlierStep(trace.steps, at), nodes);
    const { changed } = trace.steps[at];
    const indices = new Map(Object.entries(trace.indices));
    /** @param {string[]} names */
    const pointers = (names) => variables.flatMap(({ name, text }) =>
        (names.includes(withoutOwner(name)) && /^-?\d+$/.test(text) ? [{ name, at: Number(text) }] : []));

    const plain = [];
    const drawn = [];
    for (const { name, value, text } of variables) {
        const old = before.find((each) => each.name === name);
        const isChanged = changed.includes(name) || (name.includes('.') && old !== undefined && old.text !== text);
        const cells = cellsOf(value, {
            before: isChanged && old ? old.value : value,
            pointers: (indices.get(withoutOwner(name)) || [[], []]).map(pointers),
            brief: (item) => nodes.brief(item, at),
        });
        const title = html('code', { class: 'name' }, name);
        const attributes = { class: `variable${isChanged ? ' changed' : ''}`, 'data-name': name };
        if (cells) drawn.push(html('div', attributes, title, cells));
        else plain.push(html('span', attributes, title, html('code', {}, shortened(text, 120))));
    }
    return [plain.length > 0 && html('div', { class: 'row scalars' }, plain),
        drawn.length > 0 && html('div', { class: 'containers' }, drawn)];
}

/** @param {TraceStep[]} steps @param {number} index */
function callText(steps, index) {
    let at = index;
    while (at > 0 && !(steps[at].event === 'call' && steps[at].depth === steps[index].depth)) --at;
    const { variables, parameters } = steps[at];
    return `${steps[index].function}(${parameters.map((name) =>
        `${name}=${shortened(variables[name], 24)}`).join(', ')})`;
}

/**
 * @param {TraceStep[]} steps @param {number[]} calls The last step of each, the outermost first.
 * @param {(at: number) => void} go
 */
export function callStack(steps, calls, go) {
    const shown = calls.slice(-MOST_CALLS).reverse();
    const hidden = steps[shown[0]].depth - shown.length;
    return html('section', { class: 'part' }, html('h3', {}, 'Calls, the innermost first'),
        html('ol', { class: 'call-stack' }, shown.map((at, place) => html('li', {},
            place === 0 ? html('code', {}, callText(steps, at))
                : button(callText(steps, at), () => go(at), { class: 'link', title: 'Go back to this call' }),
            html('span', { class: 'dim' }, ` line ${steps[at].line}`)))),
        hidden > 0 && html('small', { class: 'dim' }, `and ${hidden} more`));
}
