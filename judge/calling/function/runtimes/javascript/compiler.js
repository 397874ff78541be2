// Checks the syntax of solution.js and modules/*.js in the current folder, after making them from
// any TypeScript there. To refuse a solution, it prints "rejected LINE MESSAGE" and exits with 1.
//
// Environment: CHECK_TYPES is set if types are to be checked. See also packages.js.
'use strict';

const { readFileSync, readdirSync, writeFileSync, writeSync } = require('fs');

const { compileModule } = require('./loader');

/** @param {string} path @param {number} line @param {string} message @returns {never} */
function reject(path, line, message) {
    const place = path.startsWith('modules/') ? `0 ${path.slice(8)}, line ${line}:` : line;
    writeSync(1, `rejected ${place} ${message.slice(0, 2000)}\n`);
    return process.exit(1);
}

/** @param {string} path @param {string} code @param {boolean} hasOwnLines */
function checkSyntax(path, code, hasOwnLines) {
    try {
        compileModule(code, 'checked');
    } catch (thrown) {
        const error = /** @type {Error} */ (thrown);
        const place = hasOwnLines && /^checked:(\d+)/.exec(String(error.stack));
        const line = Math.min(place ? Number(place[1]) : 0, code.trimEnd().split('\n').length);
        reject(path, line, `${error.name}: ${error.message}`);
    }
}

const modules = readdirSync('modules').map((name) => `modules/${name}`);
for (const path of [process.argv[2], ...modules]) {
    const code = readFileSync(path, 'utf8');
    if (!path.endsWith('.ts')) {
        checkSyntax(path, code, true);
        continue;
    }
    const { translate } = require('./typescript');
    const { script, map, error } = translate(code, Boolean(process.env.CHECK_TYPES));
    if (error) reject(path, error.line, error.message);
    checkSyntax(path, script, false);
    writeFileSync(path.replace(/ts$/, 'js'), script);
    writeFileSync(path.replace(/ts$/, 'map'), map);
}
