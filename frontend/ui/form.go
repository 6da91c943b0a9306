package ui

import (
	"errors"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/typed"
	"github.com/gias-register/gias/internal/register"
)

// Form is what a person typed, and what is wrong with it.
type Form struct {
	url.Values
	Errors []api.UserError
}

// Typed returns the form that was posted or, for any other request, the parameters of the address.
func (r *Request) Typed() *Form {
	if r.IsPost() {
		return &Form{Values: r.PostForm}
	}
	return &Form{Values: r.URL.Query()}
}

// Fail notes a problem with the named field or, given no name, with the whole form.
func (f *Form) Fail(name, message string) {
	problem := api.UserError{Field: name, Message: Sentence(message)}
	if !slices.Contains(f.Errors, problem) {
		f.Errors = append(f.Errors, problem)
	}
}

// Failed reports whether the form has any problem.
func (f *Form) Failed() bool { return f != nil && len(f.Errors) > 0 }

// Accepts notes a mutation's refusals against the fields that they name, and reports whether there were none.
func (f *Form) Accepts(refusals []api.UserError) bool {
	for _, refusal := range refusals {
		f.Fail(lastPart(refusal.Field), refusal.Message)
	}
	return len(refusals) == 0
}

// Absorb notes an error that the person can put right, and returns any other.
func (f *Form) Absorb(err error) error {
	cause, ok := errors.AsType[*fault.Error](err)
	if !ok || !slices.Contains([]fault.Code{fault.BadInput, fault.LimitExceeded, fault.Conflict, fault.RateLimited, fault.UnknownPlace}, cause.Code) {
		return err
	}
	// The API begins some messages with the path of an argument, which means nothing on a page.
	f.Fail(lastPart(cause.Field), strings.TrimPrefix(cause.Message, cause.Field+": "))
	return nil
}

// Within unties from their fields the problems that concern none of these, as there is nothing to link them to.
func (f *Form) Within(fields ...Field) {
	for i, problem := range f.Errors {
		if !slices.ContainsFunc(fields, func(field Field) bool { return field.Name == problem.Field }) {
			f.Errors[i].Field = ""
		}
	}
}

func lastPart(path string) string { return path[strings.LastIndex(path, ".")+1:] }

func (f *Form) problem(name string) string {
	for _, problem := range f.Errors {
		if problem.Field == name {
			return problem.Message
		}
	}
	return ""
}

// Text returns a field without the spaces around it.
func (f *Form) Text(name string) string { return strings.TrimSpace(f.Get(name)) }

// Required is like Text, and fails with the message if the field is empty.
func (f *Form) Required(name, message string) string {
	if f.Text(name) == "" {
		f.Fail(name, message)
	}
	return f.Text(name)
}

// Ticked reports whether a lone checkbox is ticked.
func (f *Form) Ticked(name string) bool { return f.Get(name) != "" }

// List returns a field's values that are not empty, or nil.
func (f *Form) List(name string) (list []string) {
	for _, value := range f.Values[name] {
		if value != "" {
			list = append(list, value)
		}
	}
	return list
}

// Words returns the items of a field, which spaces, commas or semicolons separate.
func (f *Form) Words(name string) []string {
	return strings.FieldsFunc(strings.Join(f.Values[name], " "), func(r rune) bool { return strings.ContainsRune(",; \t\r\n", r) })
}

// Int returns a whole number, or zero for an empty field.
func (f *Form) Int(name, label string) int {
	if f.Text(name) == "" {
		return 0
	}
	n, err := typed.Int(f.Text(name))
	if err != nil || n < 0 || n > math.MaxInt32 {
		f.Fail(name, label+" must be a whole number, like 12")
		return 0
	}
	return int(n)
}

// OptionalInt is like Int, and gives nil for an empty field.
func (f *Form) OptionalInt(name, label string) *int {
	return If(f.Text(name) == "", nil, new(f.Int(name, label)))
}

// IntRange returns the bounds in the fields min-NAME and max-NAME, which count the things that they are named after.
func (f *Form) IntRange(name string) api.IntRange {
	bounds := api.IntRange{Min: f.OptionalInt("min-"+name, "Fewest "+name), Max: f.OptionalInt("max-"+name, "Most "+name)}
	if bounds.Min != nil && bounds.Max != nil && *bounds.Min > *bounds.Max && f.problem("max-"+name) == "" {
		f.Fail("max-"+name, "Most "+name+" cannot be less than fewest "+name)
	}
	return bounds
}

// DateRange returns the dates in the fields NAME-from and NAME-to.
func (f *Form) DateRange(name string) api.DateRange {
	label := strings.ToUpper(name[:1]) + name[1:]
	dates := api.DateRange{From: f.Date(name+"-from", label+" from"), To: f.Date(name+"-to", label+" up to")}
	if dates.To != "" && dates.From > dates.To {
		f.Fail(name+"-to", "‘"+label+" up to’ cannot be before ‘"+label+" from’")
	}
	return dates
}

// Positive is like Int, for an answer in which zero would be taken for none.
func (f *Form) Positive(name, label string) int {
	n := f.Int(name, label)
	if n == 0 && f.Text(name) != "" && f.problem(name) == "" {
		f.Fail(name, label+" must be 1 or more")
	}
	return n
}

// OneOf returns, as a list, the value of an enum that a field names in any letter case. An empty field gives nil.
func OneOf[T ~string](f *Form, name string, all []T) []T {
	if value := T(strings.ToUpper(f.Text(name))); slices.Contains(all, value) {
		return []T{value}
	} else if value != "" {
		f.Fail(name, "Choose the "+name+" from the list")
	}
	return nil
}

// Ints returns the distinct whole numbers in a field, however they are separated.
func (f *Form) Ints(name, label string) (numbers []int) {
	for _, word := range f.Words(name) {
		n, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			f.Fail(name, label+" must be a whole number, like 100000")
			return nil
		}
		numbers = append(numbers, int(n))
	}
	seen := map[int]bool{}
	return slices.DeleteFunc(numbers, func(n int) bool {
		repeated := seen[n]
		seen[n] = true
		return repeated
	})
}

// HasDate reports whether anything was typed in a date's boxes.
func (f *Form) HasDate(name string) bool {
	return slices.ContainsFunc(DateParts[:], func(part string) bool { return f.Text(name+part) != "" })
}

// DateParts are the suffixes of the three boxes of a date.
var DateParts = [...]string{"-day", "-month", "-year"}

// Date returns a date from its three boxes or, as in an address, from one value. An empty one is "".
func (f *Form) Date(name, label string) register.Date {
	text := f.Text(name)
	if text == "" {
		day, month, year := f.Text(name+"-day"), f.Text(name+"-month"), f.Text(name+"-year")
		switch {
		case day+month+year == "":
			return ""
		case day == "" || month == "" || len(year) != 4:
			f.Fail(name, label+" must include a day, a month and a year of 4 numbers")
			return ""
		}
		text = day + "/" + month + "/" + year
	}
	day, err := typed.Date(text)
	if err != nil {
		f.Fail(name, label+" must be a real date")
		return ""
	}
	return register.DateOf(day)
}

// RequiredDate is like Date, and fails if the date is empty.
func (f *Form) RequiredDate(name, label string) register.Date {
	date := f.Date(name, label)
	if date == "" && f.problem(name) == "" {
		f.Fail(name, "Enter the "+strings.ToLower(label))
	}
	return date
}

// SetDate fills the three boxes of a date.
func (f *Form) SetDate(name string, date register.Date) {
	if date == "" {
		return
	}
	year, month, day := date.Time().Date()
	for i, part := range []int{day, int(month), year} {
		f.Set(name+DateParts[i], strconv.Itoa(part))
	}
}
