package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
)

// Control is the kind of thing that a Field is drawn as.
type Control int

// The controls.
const (
	TextBox Control = iota
	NumberBox
	TextArea
	DateBoxes
	Select
	Radios
	Checkboxes
	// Checkbox is a lone one, which its field's label describes.
	Checkbox
	FileChooser
	// FilesChooser takes several.
	FilesChooser
)

// Field describes one question in a form.
type Field struct {
	Name, Label, Hint string
	Control           Control
	Options           []Option
	// Blank names the empty choice of a Select. Without it there is none.
	Blank string
	// Width is a text box's width in characters: 2 to 5, 10, 20 or 30. Zero fills the column.
	Width int
}

// Option is one answer to choose.
type Option struct{ Value, Label, Hint string }

// Options offers the codes that are in use, and any retired ones that are already chosen.
func Options(codes []api.Code, chosen ...string) []Option {
	var options []Option
	for _, code := range codes {
		if !code.IsRetired || slices.Contains(chosen, code.Code) {
			options = append(options, Option{Value: code.Code, Label: code.Name})
		}
	}
	slices.SortStableFunc(options, func(a, b Option) int { return strings.Compare(a.Label, b.Label) })
	return options
}

// offering adds a chosen value that a Select lacks. A browser would otherwise show, and then send, its first.
func (field Field) offering(chosen string) []Option {
	if chosen == "" || slices.ContainsFunc(field.Options, func(o Option) bool { return o.Value == chosen }) {
		return field.Options
	}
	return append(slices.Clip(field.Options), Option{Value: chosen, Label: chosen})
}

func (field Field) describedBy(f *Form) (ids string) {
	if field.Hint != "" {
		ids = field.Name + "-hint "
	}
	if f.problem(field.Name) != "" {
		ids += field.Name + "-error"
	}
	return strings.TrimSpace(ids)
}

// itemID gives the first box of a group the field's own name, so that the error summary can link to it.
func (field Field) itemID(i int) string {
	if i == 0 {
		return field.Name
	}
	return field.Name + "-" + strconv.Itoa(i+1)
}

func (field Field) widthClass() string {
	switch {
	case field.Width != 0:
		return "govuk-input--width-" + strconv.Itoa(field.Width)
	case field.Control == NumberBox:
		return "govuk-input--width-10"
	default:
		return ""
	}
}
