// Makes a problem from a paste, and shows what was understood.

import { bullets, button, errorBox, field, fill, form, html } from './dom.js';
import { languagesOf, problemAddress, titleOf } from './labels.js';
import { askForReference } from './reference.js';
import { get, judge, shownProblem } from './server.js';
import { constraintLists } from './statement.js';
import { lasting, rememberLatest } from './storage.js';

const FIELDS = ['slug', 'statement', 'starter'];

/**
 * "two-sum" for "1. Two Sum", or for the problem's address.
 * @param {string} name
 */
function slugOf(name) {
    const [, linked] = /\/problems\/([^/?#\s]+)/.exec(name) || [];
    const slug = (linked || name).trim().replace(/^\d+\.\s*/, '').toLowerCase().normalize('NFD')
        .replace(/[^\w\s-]/g, '').trim().replace(/[\s-]+/g, '-');
    return slug || name.trim();  // The judge says what is wrong with it.
}

/**
 * @param {ShownProblem} problem
 * @param {{cases: number, notes: string[]}} outcome
 * @param {Language[]} languages
 */
function understood(problem, { cases, notes }, languages) {
    const outcome = html('div', { role: 'status' });
    /** @type {HTMLElement} */
    const offer = html('div', { class: 'notice warn row', hidden: problem.has_answers },
        html('span', { class: 'grow' }, 'With no reference, only the examples can be checked.'),
        button('Add a reference', () => askForReference(problem, languages, async (notice) => {
            fill(outcome, notice);
            offer.hidden = await get('problem', { problem: problem.problem })
                .then((facts) => facts.has_answers, () => false);
        })));
    const remarks = bullets(notes);
    return html('article', { class: 'card stack statement', tabindex: -1 },
        html('h1', {}, `Imported: ${titleOf(problem)}`), html('pre', {}, problem.signature),
        html('p', {}, `${cases} ${cases === 1 ? 'example was' : 'examples were'} read.`),
        constraintLists(problem), remarks && html('section', {}, html('h2', {}, 'Notes'), remarks),
        offer, outcome,
        html('p', { class: 'dim' }, "You can correct the constraints in the problem's Rules tab."),
        html('div', { class: 'row' },
            html('a', { class: 'button primary', href: problemAddress(problem.problem) }, 'Solve it'),
            html('a', { class: 'button', href: '#/import' }, 'Import another')));
}

/** @param {string} name @param {() => void} replace */
function replacementOffer(name, replace) {
    return html('div', { class: 'notice warn row', role: 'alert' },
        html('span', { class: 'grow' }, `'${name}' names a built-in problem. Open that, choose another name, ` +
            'or let yours take the name over in this workspace.'),
        html('a', { class: 'button', href: problemAddress(name) }, 'Open it'), button('Replace it', replace));
}

/** @param {HTMLElement} place @param {Workspace} workspace */
export function importScreen(place, { languages }) {
    const common = { required: true, spellcheck: 'false' };
    const controls = [html('input', { ...common, placeholder: 'House Robber III', autocomplete: 'off' }),
        html('textarea', { ...common, rows: 12 }), html('textarea', { spellcheck: 'false', rows: 7 })];
    controls.forEach((control, at) => {
        control.name = FIELDS[at];
        lasting(`import ${control.name}`, control);
    });
    const [slug, statement, starter] = controls;
    const trouble = html('div');
    const confirm = html('button', { class: 'primary' }, 'Import');
    const column = html('div', { class: 'column' });

    /** @param {boolean} replace Whether it may hide a built-in problem. */
    async function runImport(replace) {
        const name = slugOf(slug.value);
        confirm.disabled = true;
        fill(trouble);
        try {
            const outcome = await judge({
                command: 'import', slug: name, statement: statement.value, starter: starter.value, replace,
            });
            for (const key of FIELDS) rememberLatest(`import ${key}`, null);
            const problem = await shownProblem(outcome.problem);
            const card = understood(problem, outcome, languagesOf(problem, languages));
            fill(column, card);
            card.focus();
        } catch (error) {
            const hides = !replace &&
                await get('problem', { problem: name }).then((facts) => facts.built_in, () => false);
            fill(trouble, hides ? replacementOffer(name, () => runImport(true)) : errorBox(error));
        }
        confirm.disabled = false;
        if (document.activeElement === document.body) confirm.focus();
    }

    fill(column, html('h1', {}, 'Import a problem'), form({ class: 'card stack' }, () => runImport(false),
        field('Name', slug, "The problem's title, or its address."),
        field('Statement', statement, 'Select it on the site with its examples and constraints, and paste it.'),
        field('Starter code', starter, `As the site gives it, in ${languages
            .filter((language) => language.has_functions).map(({ title }) => title)
            .join(', ').replace(/, (?!.*,)/, ' or ')}. Leave it empty for a problem on standard input.`),
        trouble, html('div', { class: 'row' }, confirm)));
    fill(place, column);
    slug.focus();
}
