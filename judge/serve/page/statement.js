// A problem's statement and constraints.

import { bullets, html } from './dom.js';
import { difficultyLabel, titleOf } from './labels.js';
import { markdown } from './markdown.js';
import { plainStatement } from './plain_statement.js';

/**
 * What the judge holds inputs to, and what it cannot.
 * @param {ShownProblem} problem
 */
export function constraintLists({ constraints, not_understood: unread }) {
    return [
        constraints.length > 0 && html('section', { class: 'constraints' },
            html('h2', {}, 'Constraints'), bullets(constraints)),
        unread.length > 0 && html('section', { class: 'notice warn' },
            html('strong', {}, 'Not understood'), bullets(unread),
            html('p', {}, 'Generated inputs may break these, so a failure on one is only a doubt.')),
    ];
}

/**
 * Sections other than the examples may explain a solution, so they are folded.
 * @param {string} statement
 */
function sections(statement) {
    const [opening, ...rest] = statement.split(/^(?=## )/m);
    return [...markdown(opening), ...rest.flatMap((section) => {
        const [heading, ...lines] = section.split('\n');
        if (/example|constraint/i.test(heading)) return markdown(section);
        return [html('details', {}, html('summary', {}, `${heading.slice(3)} (may give the answer away)`),
            html('section', {}, markdown(lines.join('\n'))))];
    })];
}

/**
 * The task and its constraints. A statement that a person wrote is Markdown, and an imported one is not.
 * @param {ShownProblem} problem
 */
function task(problem) {
    const statement = problem.statement.replace(/^# .*\n/, '');
    if (!statement) return [html('pre', {}, problem.signature), ...constraintLists(problem)];
    if (problem.built_in || /^(## |```)|`\w[^`\n]*`/m.test(statement)) {
        return [...sections(statement), ...constraintLists(problem)];
    }
    const { text, pasted } = plainStatement(statement);
    return [...text, ...constraintLists(problem),
        pasted && html('details', {}, html('summary', {}, 'The constraints as they were pasted'),
            html('pre', {}, pasted))];
}

/** @param {ShownProblem} problem @param {HTMLElement} help Its hints and walkthrough. */
export function statementPane(problem, help) {
    return html('article', { class: 'statement' },
        html('h1', {}, titleOf(problem)),
        html('p', { class: 'row' }, difficultyLabel(problem),
            problem.topic && html('span', { class: 'badge' }, problem.topic),
            html('small', { class: 'dim' },
                `${problem.time_limit_ms} ms a call in C++, ${problem.memory_limit_mb} MB`)),
        task(problem), help);
}
