// A problem's statement, constraints, hints and walkthrough.

import { bullets, button, errorBox, html } from './dom.js';
import { difficultyLabel, titleOf } from './labels.js';
import { markdown } from './markdown.js';
import { plainStatement } from './plain_statement.js';
import { judge } from './server.js';

/**
 * Each is fetched only when it is asked for.
 * @param {ShownProblem} problem
 */
function hints({ problem, hints: count }) {
    let shown = 0;
    const more = button('Show a hint', async () => {
        more.disabled = true;
        try {
            const { hint } = await judge({ command: 'show', problem, hint: String(shown + 1) });
            more.before(html('div', { class: 'notice hint', role: 'status' }, markdown(hint)));
            more.textContent = 'Show another hint';
            more.hidden = ++shown === count;
        } catch (error) {
            more.before(errorBox(error));
        }
        more.disabled = false;
        more.focus();
    });
    return count > 0 && html('section', {}, html('h2', {}, 'Hints'), more);
}

/**
 * It gives the solution away, so it too is fetched only when it is asked for.
 * @param {ShownProblem} problem
 */
function walkthrough({ problem, has_walkthrough: exists }) {
    const reveal = button('Explain the solution', async () => {
        try {
            const shown = await judge({ command: 'show', problem, walkthrough: true });
            const text = html('section', { class: 'walkthrough', tabindex: -1 },
                markdown(shown.walkthrough));
            reveal.replaceWith(text);
            text.focus();
        } catch (error) {
            reveal.before(errorBox(error));
        }
    });
    return exists && html('section', {}, html('h2', {}, 'Walkthrough'), reveal);
}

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

/** @param {ShownProblem} problem */
export function statementPane(problem) {
    return html('article', { class: 'statement' },
        html('h1', {}, titleOf(problem)),
        html('p', { class: 'row' }, difficultyLabel(problem),
            problem.topic && html('span', { class: 'badge' }, problem.topic),
            html('small', { class: 'dim' },
                `${problem.time_limit_ms} ms a call in C++, ${problem.memory_limit_mb} MB`)),
        task(problem), hints(problem), walkthrough(problem));
}
