// Puts an exception in plain words, at the user's own line.
'use strict';

const { existsSync, readFileSync } = require('fs');
const { SourceMap } = require('module');

const { Status } = require('./exchange');
const { FILE_NAME } = require('./loader');
const { NoAnswer, Overflow, show, wide } = require('./values');

const FRAME = new RegExp(`^ +at .*${FILE_NAME}:(\\d+):(\\d+)\\)?$`, 'gm');

/**
 * Null for a solution that was not translated.
 * @type {SourceMap | null | undefined}
 */
let map;

/**
 * The frames of an error's stack that are in the user's file, from the innermost out.
 * @param {Error} error @param {string} folder The solution's.
 */
function framesOf(error, folder) {
    const path = `${folder}/solution.map`;
    if (map === undefined) {
        map = existsSync(path) ? new SourceMap(JSON.parse(readFileSync(path, 'utf8'))) : null;
    }
    return [...String(error.stack).matchAll(FRAME)].map((frame) => {
        const [line, column] = [Number(frame[1]), Number(frame[2])];
        const { originalLine = -1 } = map ? map.findEntry(line - 1, column - 1) : { originalLine: line - 1 };
        return { site: line * 1024 + column, line: originalLine + 1 };
    });
}

/** @param {Error} error @param {string} folder @param {number} skipped Frames to pass over. */
function lineOf(error, folder, skipped) {
    const frames = framesOf(error, folder);
    const frame = frames[skipped] || frames[0];
    return frame ? frame.line : 0;
}

/**
 * @param {any} error What was thrown.
 * @param {string} folder The solution's.
 * @returns {{status: number, line: number, message: string}}
 */
function explain(error, folder) {
    const passed = wide.passed &&
        `; ${wide.passed} is beyond 2^53, where a number is rounded, so it was passed as a BigInt`;
    if (error instanceof NoAnswer) {
        const status = error instanceof Overflow ? Status.answerOverflow : Status.noAnswer;
        return { status, line: 0, message: `${error}${passed}` };
    }
    const status = Status.runtimeError;
    if (!(error instanceof Error)) return { status, line: 0, message: `uncaught ${show(error)}` };
    if (error.message === 'Maximum call stack size exceeded') {
        // The innermost frame has only just begun; its caller's line is the recursive call.
        const message = 'stack overflow: the recursion is too deep or never ends (RangeError)';
        return { status, line: lineOf(error, folder, 1), message };
    }
    const line = lineOf(error, folder, 0);
    if (error.message === 'Array buffer allocation failed') {
        return { status: Status.outOfMemory, line, message: error.message };
    }
    const text = error.message ? `${error.name}: ${error.message}` : error.name;
    return { status, line, message: `uncaught ${text.slice(0, 3000)}${passed}` };
}

module.exports = { explain, framesOf };
