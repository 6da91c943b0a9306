package validate

import (
	"slices"

	"github.com/gias-register/gias/internal/register"
)

// Reason is one of the standard reasons for opening or closing, which every register has.
type Reason struct {
	list       *register.List
	code, name string
}

// The reasons that the register gives by itself.
var (
	OpenedByAmalgamation = Reason{register.ReasonsOpened, "01", "Result of Amalgamation"}
	OpenedAsNew          = Reason{register.ReasonsOpened, "06", "New Provision"}
	OpenedByConversion   = Reason{register.ReasonsOpened, "10", "Academy Converter"}
	ClosedByCombining    = Reason{register.ReasonsClosed, "01", "Result of Amalgamation/Merger"}
	ClosedOutright       = Reason{register.ReasonsClosed, "02", "Closure"}
	ClosedForAcademy     = Reason{register.ReasonsClosed, "06", "For Academy"}
)

// Code goes by the name first, as a file without codes will have brought the reason under another. The code serves if it has been renamed.
func (r Reason) Code(codes *register.Codes) string {
	if named, err := codes.Find(r.list, r.name); err == nil {
		return named.Code
	}
	return r.code
}

var converterTypes = []string{"34", "42", "44", "45"}

// IsReason is false of a blank, and of the codes for "Not applicable" and "Not recorded".
func IsReason(code string) bool { return code != "" && code != "00" && code != "99" }

// IsReasonField reports whether a field holds a reason for opening or for closing.
func IsReasonField(field *register.Field) bool {
	return field == establishment.ReasonOpened || field == establishment.ReasonClosed
}

// giveReasons gives the standard reason to an opening or a closure that comes with none, by whatever door.
func (t *trial) giveReasons(r *record) {
	t.giveReasonToOpen(r)
	if !r.changed(establishment.CloseDate) || r.given(establishment.ReasonClosed) {
		return
	}
	switch hasReason, cause := IsReason(r.get(establishment.ReasonClosed)), r.causeOf(establishment.CloseDate); {
	case r.get(establishment.CloseDate) == "" && hasReason:
		t.derive(r, establishment.ReasonClosed, "", cause)
	case r.get(establishment.CloseDate) != "" && !hasReason && r.was(establishment.CloseDate) == "" && r.was(establishment.Status) != register.StatusClosed:
		t.derive(r, establishment.ReasonClosed, ClosedOutright.Code(t.codes), cause)
	}
}

// giveReasonToOpen invents none for an establishment that opened long ago, and only now has its date put right.
func (t *trial) giveReasonToOpen(r *record) {
	isPlanned := r.was(establishment.Status) == register.StatusProposedToOpen || r.get(establishment.Status) == register.StatusProposedToOpen
	isDated := isPlanned && r.changed(establishment.OpenDate) && r.get(establishment.OpenDate) != "" && !r.given(establishment.ReasonOpened)
	if has := r.get(establishment.ReasonOpened); r.isCreated && has != "" || !r.isCreated && (!isDated || IsReason(has)) {
		return
	}
	reason := OpenedAsNew
	if slices.Contains(converterTypes, r.get(establishment.Type)) {
		reason = OpenedByConversion
	}
	t.derive(r, establishment.ReasonOpened, reason.Code(t.codes), r.causeOf(establishment.OpenDate))
}
