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

// followOpening gives a reason to a new establishment that has none.
func (t *trial) followOpening(r *record) {
	if !r.isCreated || r.get(establishment.ReasonOpened) != "" {
		return
	}
	reason := OpenedAsNew
	if slices.Contains(converterTypes, r.get(establishment.Type)) {
		reason = OpenedByConversion
	}
	t.derive(r, establishment.ReasonOpened, reason.Code(t.codes), r.cause)
}
