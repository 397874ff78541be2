// An imported statement, which is plain text whose line breaks matter.

import { html } from './dom.js';

const EXAMPLE = /^\s*Example\s*\d*\s*:?\s*$/i;
const CONSTRAINTS = /^\s*Constraints?\s*:?\s*$/i;
const AFTERWORD = /^\s*(Follow[ -]?up|Notes?)\b/i;

/**
 * Whether its spacing draws something.
 * @param {string} paragraph
 */
const isDiagram = (paragraph) => paragraph.includes('\n') && /^ |\S {2,}\S/m.test(paragraph);

/** @param {string[]} lines */
function paragraphs(lines) {
    return lines.join('\n').split(/\n\s*\n/).filter((each) => each.trim()).map((each) => each.replace(/^\n+|\s+$/g, ''))
        .map((each) => (isDiagram(each) ? html('pre', { class: 'diagram' }, each)
            : html('p', { class: 'lines' }, each)));
}

/** @param {string[]} lines The first is its heading. */
function example([heading, ...lines]) {
    const text = lines.join('\n').replace(/\n\s*\n(?=Output|Explanation)/g, '\n').replace(/^\s*\n|\s+$/g, '');
    return [html('h2', {}, heading.replace(/\s*:?\s*$/, '')), html('pre', {}, text)];
}

/**
 * Copying garbles constraints, so that 10^5 becomes 105. They are `pasted` apart from the `text`.
 * @param {string} statement
 */
export function plainStatement(statement) {
    /** @type {string[][]} */
    const parts = [[]];
    for (const line of statement.split('\n')) {
        const ends = parts.length > 1 && AFTERWORD.test(line) && !EXAMPLE.test(parts[parts.length - 1][0]);
        if (EXAMPLE.test(line) || CONSTRAINTS.test(line) || ends) parts.push([]);
        parts[parts.length - 1].push(line);
    }
    const isConstraints = (/** @type {string[]} */ [first]) => CONSTRAINTS.test(first);
    return {
        text: parts.filter((part) => !isConstraints(part))
            .flatMap((part) => (EXAMPLE.test(part[0]) ? example(part) : paragraphs(part))),
        pasted: parts.filter(isConstraints).flatMap((part) => part.slice(1)).join('\n').trim(),
    };
}
