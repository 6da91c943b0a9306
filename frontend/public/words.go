package public

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/register"
)

// blanks are the names by which the code lists say that a field does not apply to a record.
var blanks = []string{"not applicable", "does not apply", "not recorded", "unknown", "n/a"}

// applicable returns a code's name, or nothing if it only says that the field does not apply.
func applicable(code api.Code) string {
	if slices.Contains(blanks, strings.ToLower(code.Name)) {
		return ""
	}
	return code.Name
}

func prefixed(prefix, text string) string { return ui.If(text == "", "", prefix+text) }

func ages(low, high int) string {
	switch {
	case high != 0:
		return fmt.Sprintf("%d to %d", low, high)
	case low != 0:
		return fmt.Sprintf("%d and over", low)
	default:
		return ""
	}
}

func pupils(n int) string { return ui.If(n == 0, "", ui.Count(n, "pupil")) }

func addressLine(a api.Address) string {
	return ui.Join(", ", a.Street, a.Locality, a.Address3, a.Town, applicable(a.County), a.Postcode, applicable(a.Country))
}

func fullName(a api.Appointment) string {
	if name := ui.Join(" ", a.Forename, a.MiddleName, a.Surname); name != "" {
		return ui.Join(" ", applicable(a.Title), name)
	}
	return "Name not recorded"
}

func period(from, to register.Date) string {
	switch {
	case to == "":
		return prefixed("From ", ui.Date(from))
	case from == "":
		return "Until " + ui.Date(to)
	default:
		return ui.Date(from) + " to " + ui.Date(to)
	}
}

func statusColour(status api.Code) string {
	switch status.Code {
	case register.StatusOpen, register.GroupOpen:
		return "green"
	case register.StatusClosed, register.GroupClosed:
		return "red"
	default:
		return "yellow"
	}
}

// shortStatus fits a status in a tag.
func shortStatus(status api.Code) string {
	return ui.Sentence(strings.TrimPrefix(status.Name, "Open, but "))
}

// splitByTerm returns the appointments that are current and those that have ended, each with the chairs first.
func splitByTerm(appointments []api.Appointment) (current, upcoming, ended []api.Appointment) {
	isChair := func(a api.Appointment) bool { return strings.Contains(strings.ToLower(a.Role.Name), "chair") }
	slices.SortStableFunc(appointments, func(a, b api.Appointment) int {
		if isChair(a) != isChair(b) {
			return ui.If(isChair(a), -1, 1)
		}
		return strings.Compare(a.Role.Name+a.Surname, b.Role.Name+b.Surname)
	})
	for _, a := range appointments {
		switch {
		case a.IsCurrent:
			current = append(current, a)
		case a.IsUpcoming:
			upcoming = append(upcoming, a)
		default:
			ended = append(ended, a)
		}
	}
	return current, upcoming, ended
}
