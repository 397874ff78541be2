// The problems by topic, with what is solved.

import { errorBox, fill, form, html } from './dom.js';
import { difficultyLabel, problemAddress, titleOf } from './labels.js';
import { judge } from './server.js';
import { browser } from './storage.js';

const SETS = [
    ['', 'All problems'], ['neetcode-150', 'NeetCode 150'], ['blind-75', 'Blind 75'],
    ['top-interview-150', 'Top Interview 150'], ['leetcode-75', 'LeetCode 75'],
];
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
        html('span', { class: 'name' }, titleOf(problem)), difficultyLabel(problem)));
}

/** @param {ListedProblem[]} problems */
function topicCards(problems) {
    const topicOf = (/** @type {Problem} */ problem) => problem.topic || 'Other problems';
    return [...new Set(problems.map(topicOf))].map((topic) => {
        const own = problems.filter((problem) => topicOf(problem) === topic);
        return html('section', { class: 'card topic' },
            html('header', {}, html('h2', {}, topic),
                html('span', { class: 'dim' }, `${solvedCount(own)} / ${own.length}`)),
            html('ul', {}, own.map(row)));
    });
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
    const search = html('input', {
        type: 'search', placeholder: 'Search by name, number, topic or difficulty  ( / )',
        'aria-label': 'Search', input: update,
    });
    const set = html('select', { 'aria-label': 'List', change: update }, SETS.map(([value, title]) =>
        html('option', { value, selected: value === browser.recall('set') }, title)));
    const summary = html('div', { class: 'summary' });
    const topics = html('div', { class: 'topics' });

    function update() {
        browser.remember('set', set.value);
        const listed = problems.filter(({ sets }) => !set.value || sets.includes(set.value));
        /** @param {ListedProblem} problem */
        const rankOf = ({ ranks }) => ranks[set.value || 'neetcode-150'] || Number.MAX_SAFE_INTEGER;
        listed.sort((one, other) => rankOf(one) - rankOf(other));
        const words = search.value.toLowerCase().split(/\s+/);
        const found = listed.filter((problem) => {
            const text = [titleOf(problem), problem.problem, problem.topic, problem.difficulty].join(' ');
            return words.every((word) => text.toLowerCase().includes(word));
        });
        const last = problems.find(({ problem }) => problem === browser.recall('last problem'));
        const next = listed.find((problem) => problem.status !== 'solved' && problem !== last);
        fill(summary,
            html('div', { class: 'card shortcut' }, html('small', { class: 'dim' }, 'Solved'),
                html('strong', {}, `${solvedCount(listed)} of ${listed.length}`),
                html('progress', { value: solvedCount(listed), max: listed.length || 1 })),
            shortcut('Go on where you left off', last), shortcut('Next unsolved', next));
        fill(topics, found.length > 0 ? topicCards(found) : html('p', { class: 'dim' },
            'No problem matches. You can ', html('a', { href: '#/import' }, 'import one'), '.'));
    }

    function openFirst() {
        const first = topics.querySelector('a');
        if (first) first.click();
    }

    update();
    fill(place, html('div', { class: 'column wide' }, html('h1', {}, 'Problems'), messages.map(errorBox),
        summary, form({ class: 'row', role: 'search' }, openFirst, search, set), topics));
    addEventListener('keydown', (event) => {
        if (event.key !== '/' || event.target === search) return;
        event.preventDefault();
        search.focus();
    }, { signal: leaving });
}
