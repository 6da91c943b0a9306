package typed

import (
	"strings"
	"unicode"
)

// GuardFormula puts an apostrophe before text that starts like a formula, so that a spreadsheet
// opens it as text. UnguardFormula gives any text back.
func GuardFormula(text string) string {
	if startsLikeFormula(text) {
		return "'" + text
	}
	return text
}

// GuardLiveFormula is GuardFormula for files that programs read as they are. It leaves alone text
// such as "- West Road" or "+44 (0)20 7946 0000", which can call no function and no other program.
func GuardLiveFormula(text string) string {
	if startsLikeFormula(text) && (text[0] == '\'' || couldRun(strings.TrimLeft(text, " \t\r\n"))) {
		return "'" + text
	}
	return text
}

// UnguardFormula undoes either guard.
func UnguardFormula(text string) string {
	if strings.HasPrefix(text, "'") && startsLikeFormula(text) {
		return text[1:]
	}
	return text
}

// startsLikeFormula looks past apostrophes, so that text which only seems guarded is guarded again.
func startsLikeFormula(text string) bool {
	for i := range len(text) {
		switch text[i] {
		case '=', '+', '-', '@':
			return true
		case '\'', ' ', '\t', '\r', '\n':
		default:
			return false
		}
	}
	return false
}

// couldRun reports whether a formula is explicit, reaches outside its sheet, or has a name before a bracket.
func couldRun(formula string) bool {
	if formula[0] == '=' || strings.ContainsAny(formula, "|![") {
		return true
	}
	bracket := strings.LastIndexByte(formula, '(')
	return bracket >= 0 && strings.ContainsFunc(formula[:bracket], unicode.IsLetter)
}
