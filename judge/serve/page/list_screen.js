// The problems by topic, with what is solved and what is due for review.

import { errorBox, fill, form, html } from './dom.js';
import { difficultyLabel, problemAddress, titleOf } from './labels.js';
import { searchProblems, SETS } from './problem_search.js';
import { dueReviews, reviewCard } from './review.js';
import { judge } from './server.js';
import { browser } from './storage.js';
import { topicProgress } from './topic_progress.js';

const MARKS = { new: '', tried: '•', solved: '✓' };

/** @param {ListedProblem[]} problems */
function solvedCount(problems) {
    return problems.filter(({ status }) => status === 'solved').length;
}

/** @param {ListedProblem} problem */
function row(problem) {
    const { status } = problem;
    return html('li', {}, html('a', { href: problemAddress(problem.problem) },
        html('span', { class: `status ${status}`, role: 'img', 'aria-label': status, title: status },
            MARKS[status]),
        html('span', { class: 'name' }, titleOf(problem)),
        problem.due && html('span', { class: 'badge' }, 'Due'), difficultyLabel(problem)));
}

/** @param {ListedProblem[]} problems @param {(problem: ListedProblem) => string} headingOf */
function cards(problems, headingOf) {
    return [...new Set(problems.map(headingOf))].map((heading) => {
        const own = problems.filter((problem) => headingOf(problem) === heading);
        return html('section', { class: 'card topic' },
            html('header', {}, html('h2', {}, heading),
                html('span', { class: 'dim' }, `${solvedCount(own)} / ${own.length}`)),
            html('ul', {}, own.map(row)));
    });
}

/**
 * Keeps the search, the scroll and the link that was followed in the browser's history, for Back.
 * @param {HTMLInputElement} search @param {HTMLElement} topics @param {AbortSignal} leaving
 */
function keepPlace(search, topics, leaving) {
    const main = /** @type {HTMLElement} */ (topics.closest('main'));
    const { scroll = 0, link = '' } = history.state || {};
    const followed = Array.from(topics.querySelectorAll('a')).find(({ hash }) => hash === link);
    if (followed) followed.focus();
    main.scrollTop = scroll;
    const keep = (/** @type {Event} */ { target }) => {
        const anchor = /** @type {Element} */ (target).closest('a');
        history.replaceState({ query: search.value, scroll: main.scrollTop, link: anchor && anchor.hash }, '');
    };
    for (const name of ['click', 'input']) document.body.addEventListener(name, keep, { signal: leaving });
}

/** @param {string} caption @param {ListedProblem | undefined} problem */
function shortcut(caption, problem) {
    return problem && html('a', { class: 'card shortcut', href: problemAddress(problem.problem) },
        html('small', { class: 'dim' }, caption), html('strong', {}, titleOf(problem)));
}

/** @param {HTMLElement} place @param {AbortSignal} leaving */
export async function listScreen(place, leaving) {
    /** @type {{problems: ListedProblem[], messages: string[]}} */
    const { problems, messages } = await judge({ command: 'list' });
    const reviews = problems.some(({ due }) => due) ? await dueReviews() : [];
    if (leaving.aborted) return;
    const search = html('input', {
        type: 'search', placeholder: 'Search by name, number, topic, list or difficulty  ( / )',
        'aria-label': 'Search', input: update, value: (history.state || {}).query || '',
    });
    const set = html('select', { 'aria-label': 'List', change: update },
        [['', 'All problems'], ...SETS].map(([value, title]) =>
            html('option', { value, selected: value === browser.recall('set') }, title)));
    const summary = html('div', { class: 'summary' });
    const topics = html('div', { class: 'topics' });

    function update() {
        browser.remember('set', set.value);
        const isListed = (/** @type {Problem} */ { sets }) => !set.value || sets.includes(set.value);
        /** @param {ListedProblem} problem */
        const rankOf = ({ ranks }) => ranks[set.value || 'neetcode-150'] || Number.MAX_SAFE_INTEGER;
        const ordered = [...problems].sort((one, other) => rankOf(one) - rankOf(other));
        const listed = ordered.filter(isListed);
        const last = problems.find(({ problem }) => problem === browser.recall('last problem'));
        const next = listed.find((problem) => problem.status !== 'solved' && problem !== last);
        fill(summary,
            html('div', { class: 'card shortcut' }, html('small', { class: 'dim' }, 'Solved'),
                html('strong', {}, `${solvedCount(listed)} of ${listed.length}`),
                html('progress', { value: solvedCount(listed), max: listed.length || 1 })),
            shortcut('Go on where you left off', last), shortcut('Next unsolved', next));
        const isSearch = search.value.trim() !== '';
        // A search covers every list, so that the chosen one hides nothing from it.
        const found = isSearch ? searchProblems(ordered, search.value) : listed;
        const list = set.selectedOptions[0].text;
        const headingOf = (/** @type {Problem} */ problem) => (!isSearch ? problem.topic || 'Other problems'
            : !set.value ? 'Matches' : `${isListed(problem) ? 'In' : 'Not in'} ${list}`);
        fill(topics, found.length > 0 ? cards(found, headingOf) : html('p', { class: 'dim' },
            'No problem matches. You can ', html('a', { href: '#/import' }, 'import one'), '.'));
    }

    function openFirst() {
        const first = /** @type {HTMLElement | null} */ (topics.querySelector('li a'));
        if (first) first.click();
    }

    /** @param {string} topic */
    function searchFor(topic) {
        search.value = topic;
        update();
        search.focus();
    }

    update();
    fill(place, html('div', { class: 'column wide' }, html('h1', {}, 'Problems'), messages.map(errorBox),
        summary, reviewCard(reviews, problems), topicProgress(set, searchFor),
        form({ class: 'row', role: 'search' }, openFirst, search, set), topics));
    keepPlace(search, topics, leaving);
    addEventListener('keydown', (event) => {
        if (event.key !== '/' || event.target === search) return;
        event.preventDefault();
        search.focus();
    }, { signal: leaving });
}
