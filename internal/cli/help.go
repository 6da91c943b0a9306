package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// usualSettings say where the register is.
const usualSettings = "database-url,data-dir"

// printHelp shows only the settings that bear on a command, although every command takes them all. Its tag
// "settings" lists them, adds to the usual ones if it starts with +, or is * for all. With no tag it has the usual ones.
func printHelp(options kong.HelpOptions, line *kong.Context) error {
	shown := settingsOf(line.Selected())
	for _, flag := range line.Model.Flags {
		if flag.Group != nil && shown != "*" && !slices.Contains(strings.Split(shown, ","), flag.Name) {
			flag.Hidden = true
		}
	}
	if err := kong.DefaultHelpPrinter(options, line); err != nil || line.Selected() != nil {
		return err
	}
	_, err := fmt.Fprintln(line.Stdout, `"gias serve --help" lists every setting.`)
	return err
}

func settingsOf(command *kong.Node) string {
	if command == nil {
		return ""
	}
	for command.Parent.Parent != nil {
		command = command.Parent
	}
	if !command.Tag.Has("settings") {
		return usualSettings
	}
	return strings.Replace(command.Tag.Get("settings"), "+", usualSettings+",", 1)
}
