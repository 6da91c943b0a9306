package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Each script asks gias for the words that may come next, and falls back on the names of files.
var completionScripts = map[string]string{
	"bash": `_gias() {
	COMPREPLY=($(compgen -W "$(gias __complete "${COMP_WORDS[@]:0:COMP_CWORD}")" -- "${COMP_WORDS[COMP_CWORD]}"))
	[[ ${COMP_WORDS[COMP_CWORD]} == -* ]] || COMPREPLY=($(printf '%s\n' "${COMPREPLY[@]}" | grep -v '^-'))
}
complete -o default -F _gias gias
`,
	"zsh": `#compdef gias
_gias() {
	local -a next=(${(f)"$(gias __complete ${words[1,CURRENT-1]})"})
	[[ $PREFIX == -* ]] || next=(${next:#-*})
	compadd -a next || _files
}
if [[ $funcstack[1] == _gias ]]; then _gias; else compdef _gias gias; fi
`,
	"fish": `complete --command gias --arguments '(gias __complete (commandline -opc))'
`,
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"One of bash, zsh and fish."`
}

func (c *completionCommand) Run(s *session) error {
	s.printf("%s", completionScripts[c.Shell])
	return nil
}

type completeCommand struct {
	Words []string `arg:"" passthrough:"all"`
}

func (c *completeCommand) Run(s *session, parser *kong.Context) error {
	node := parser.Model.Node
	for _, word := range c.Words {
		if i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == word }); i >= 0 {
			node = node.Children[i]
		}
	}
	var next []string
	for _, child := range node.Children {
		if !child.Hidden {
			next = append(next, child.Name)
		}
	}
	for _, flag := range slices.Concat(node.AllFlags(true)...) {
		next = append(next, "--"+flag.Name)
	}
	s.printf("%s\n", strings.Join(next, "\n"))
	return nil
}
