# Bash completion for judge and ./kit. The judge itself says what may follow, already quoted.
# shellcheck shell=bash

_judge_complete() {
    local program=${1-${COMP_WORDS[0]}} word=${2-${COMP_WORDS[COMP_CWORD]}}
    local line=${COMP_LINE-${COMP_WORDS[*]}} ending
    COMPREPLY=()
    [[ $program == \~/* ]] && program=$HOME/${program:2}
    if [[ ${program##*/} == kit ]]; then
        # Running kit itself could start a build, so this asks what it built last.
        program=$(readlink -f -- "$(type -P -- "$program")")
        program=${program%/*}/build/bin/judge
        [[ $COMP_CWORD == 1 && test == "$word"* ]] && COMPREPLY=(test)
    fi
    if ! type -P -- "$program" >/dev/null; then
        compopt -o default 2>/dev/null
        return 0
    fi
    while IFS= read -r ending; do
        COMPREPLY+=("$word$ending")
    done < <(command "$program" complete -- "${line:0:${COMP_POINT-${#line}}}" 2>/dev/null)
    [[ ${COMPREPLY[0]-} == */ ]] && compopt -o nospace 2>/dev/null
    return 0
}

complete -F _judge_complete judge ./kit
complete -p kit &>/dev/null || complete -F _judge_complete kit
