package steward

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"github.com/gias-register/gias/frontend/api"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
)

// The names under which a form sends back what its page showed.
const (
	// seenPrefix comes before a field's name, for its value.
	seenPrefix = "seen-"
	// versionPrefix comes before a request's id, for its version.
	versionPrefix = "version-"
	// basisField is the revision of a check.
	basisField  = "basedOn"
	warnedField = "warned"
)

const warningCode = "WARNING"

func splitWarnings(problems []api.UserError) (warnings []string, refusals []api.UserError) {
	for _, problem := range problems {
		if problem.Code != warningCode {
			refusals = append(refusals, problem)
		} else if !slices.Contains(warnings, problem.Message) {
			warnings = append(warnings, problem.Message)
		}
	}
	return warnings, refusals
}

// despiteWarningsShown acknowledges warnings only if the form's page showed every one of them.
func despiteWarningsShown(form *ui.Form, send func(acknowledge bool) (api.Outcome, error)) (api.Outcome, error) {
	outcome, err := send(false)
	warnings, refusals := splitWarnings(outcome.UserErrors)
	isNew := func(warning string) bool { return !slices.Contains(form.Values[warnedField], warning) }
	if err != nil || len(refusals) > 0 || len(warnings) == 0 || slices.ContainsFunc(warnings, isNew) {
		return outcome, err
	}
	return send(true)
}

// showConflicts puts beside each answer the value that someone else has given its field, which then counts as seen.
func showConflicts(refusals []api.UserError, current []api.FieldAccess, seen url.Values) []api.UserError {
	for i, refusal := range refusals {
		at := slices.IndexFunc(current, func(field api.FieldAccess) bool { return field.Definition.Name == refusal.Field })
		if refusal.Code != string(fault.Conflict) || at < 0 {
			continue
		}
		if field := current[at]; field.Value != seen.Get(seenPrefix+refusal.Field) {
			seen.Set(seenPrefix+refusal.Field, field.Value)
			refusals[i].Message = fmt.Sprintf("%s has been changed to ‘%s’ since you opened this form. Continue if your answer should replace that",
				field.Definition.Label, cmp.Or(ui.Readable(field.Label), "no value"))
		}
	}
	return refusals
}

// shown returns what a form must send back about the requests on its page.
func shown(requests ...api.Request) url.Values {
	values := url.Values{}
	for _, request := range requests {
		values.Set(versionPrefix+request.Id, ui.ID(request.Version))
		values[warnedField] = append(values[warnedField], request.Warnings...)
	}
	return values
}

func versionsShown(form *ui.Form, ids []string) (versions []api.ChangeRequestVersionInput) {
	for _, id := range ids {
		if version := form.Int(versionPrefix+id, "A version"); version != 0 {
			versions = append(versions, api.ChangeRequestVersionInput{Id: id, Version: version})
		}
	}
	return versions
}
