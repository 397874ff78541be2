// Finds problems by what a person types.

import { titleOf } from './labels.js';

/** The practice lists: each one's name and title. */
export const SETS = [
    ['neetcode-150', 'NeetCode 150'], ['blind-75', 'Blind 75'],
    ['top-interview-150', 'Top Interview 150'], ['leetcode-75', 'LeetCode 75'],
];

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean);

/**
 * How well the words fit, the best being 0, or -1 if they do not.
 * @param {Problem} problem @param {string[]} words
 */
function fit(problem, words) {
    const names = [problem.problem, problem.title, titleOf(problem), ...problem.aliases];
    if (names.some((name) => wordsOf(name).join(' ') === words.join(' '))) return 0;
    const own = wordsOf(names.join(' '));
    const labels = wordsOf([problem.topic, problem.difficulty, ...problem.tags].join(' '));
    const sets = wordsOf(problem.sets.join(' '));
    // The 1 of "1" is a problem's number, and not the start of a list's 150.
    const isInSets = (/** @type {string} */ word) =>
        (/^\d/.test(word) ? words.length > 1 && sets.includes(word) : sets.some((each) => each.startsWith(word)));
    /** @type {((word: string) => boolean)[]} */
    const tests = [
        (word) => own.includes(word),
        (word) => own.some((each) => each.startsWith(word)),
        (word) => [...own, ...labels].some((each) => each.includes(word)) || isInSets(word),
    ];
    const level = tests.findIndex((test) => words.every(test));
    return level < 0 ? -1 : level + 1;
}

/**
 * The problems that match, the best first, and otherwise in their order.
 * @template {Problem} P
 * @param {P[]} problems @param {string} query Words, or a problem's address on the site.
 */
export function searchProblems(problems, query) {
    const [, slug] = /\/problems\/([^/?#\s]+)/.exec(query) || [];
    const words = wordsOf(slug || query);
    return problems.map((problem) => ({ problem, level: fit(problem, words) }))
        .filter(({ level }) => level >= 0).sort((one, other) => one.level - other.level)
        .map(({ problem }) => problem);
}
