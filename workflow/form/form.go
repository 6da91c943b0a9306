// Package form says what a steward may do with a record, so that a page asks only what can be answered.
package form

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/desk"
	"github.com/gias-register/gias/workflow/rules"
	"github.com/gias-register/gias/workflow/validate"
)

// Power is something that a viewer may propose for a record, or see of it.
type Power string

// The powers.
const (
	PowerCreate      Power = "CREATE"
	PowerEdit        Power = "EDIT"
	PowerClose       Power = "CLOSE"
	PowerRemove      Power = "REMOVE"
	PowerLink        Power = "LINK"
	PowerMemberships Power = "MANAGE_MEMBERSHIPS"
	PowerGovernors   Power = "MANAGE_GOVERNORS"
	PowerHistory     Power = "VIEW_HISTORY"
)

// Form says what the viewer may do with a record. Outside the viewer's scope it is empty.
type Form struct {
	RecordName string
	Powers     []Power
	Fields     []Field
}

// Field is a field that can be given a value, with what the rules say about it.
type Field struct {
	desk.ShownField
	Policy *rules.Policy
	// Owner is the user group that decides.
	Owner                              auth.Group
	OwnerName                          string
	CanPropose, CanDecide, SkipsReview bool
	// Choices are the codes that suit this record, where that is fewer than the whole list.
	Choices []*register.Code
}

// For returns the viewer's powers over a record, and its fields with their values, private ones included.
func For(ctx context.Context, at *desk.Desk, table *register.Table, key register.Key) (*Form, error) {
	named := []workflow.Change{workflow.Update(table, key)}
	if err := at.NumberSpells(ctx, named); err != nil {
		return nil, err
	}
	return clerk{at}.form(ctx, named[0])
}

// ForNew is like For of a record that is yet to be proposed. The values that are known, such as its type and
// authority or a governor's URN, settle which rules apply. Those that cannot be read are ignored.
func ForNew(ctx context.Context, at *desk.Desk, table *register.Table, known ...workflow.Edit) (*Form, error) {
	creation := workflow.Create(table, register.Key{ID: -1})
	for _, edit := range known {
		if edit.Field.Table != table || edit.Field.IsKey() {
			continue
		}
		if value, cause := validate.Parse(edit.Field, edit.Value, at.Codes); cause == nil {
			creation.Edits = append(creation.Edits, workflow.Edit{Field: edit.Field, Value: value})
		}
	}
	return clerk{at}.form(ctx, creation)
}

type clerk struct{ *desk.Desk }

func (c clerk) form(ctx context.Context, change workflow.Change) (*Form, error) {
	world, err := c.World(ctx, []workflow.Change{change})
	if err != nil {
		return nil, err
	}
	table, values := change.Table, world.Known(change.Table, change.Key)
	if values == nil {
		return nil, fault.New(fault.NotFound, "There is no %s.", table.Describe(change.Key))
	}
	form, subject, isNew := new(Form), world.Subject(table, change.Key), change.Action == workflow.ActionCreate
	if isNew && table == register.Groups && subject.Family == rules.SchoolGroup {
		subject.Scopes = c.scopesOfNew(subject.Family) // It will belong to its members, who are yet to be named.
	}
	if !c.Reach.Covers(subject.Scopes) {
		return form, nil
	}
	form.RecordName, _ = desk.Names(world, table, change.Key)
	for _, field := range table.Fields {
		policy := c.Book.For(subject, field.Name)
		if !validate.IsEditable(field) || !policy.IsEditable {
			continue
		}
		// A creation is decided as a whole.
		deciding := policy
		if isNew {
			deciding = c.Book.For(subject, rules.Create)
		}
		entry := Field{
			ShownField: desk.ShownField{Field: field, Shown: c.Show(subject, field, world.Stored(table, change.Key).Get(field))},
			Policy:     policy, Owner: deciding.Owner, OwnerName: c.Book.GroupName(deciding.Owner),
			CanPropose: deciding.IsEditable && deciding.MayPropose(c.Viewer, subject) && (!field.Sealed || c.Keyring.CanSeal()),
			CanDecide:  deciding.MayDecide(c.Viewer, subject), SkipsReview: deciding.SkipsReview(c.Viewer, subject),
		}
		if entry.Choices, err = c.choices(ctx, world, change.Key, field, policy, subject); err != nil {
			return nil, err
		}
		form.Fields = append(form.Fields, entry)
	}
	form.Powers = c.powers(subject, form.Fields, isNew)
	return form, nil
}

func (c clerk) choices(
	ctx context.Context, world *validate.World, key register.Key, field *register.Field, policy *rules.Policy, subject rules.Subject,
) (choices []*register.Code, err error) {
	codes := policy.Choices
	if field == register.GovernorField.Role {
		codes, err = world.Roles(ctx, key)
	}
	// An establishment's type settles its choices, and a new one may have none yet.
	if codes == nil || subject.Table == register.Establishments && subject.Type == "" && field != register.EstablishmentField.Type {
		return nil, err
	}
	choices = make([]*register.Code, len(codes))
	for i, code := range codes {
		choices[i] = c.Codes.Resolve(field.List, code)
	}
	return choices, err
}

func (c clerk) powers(subject rules.Subject, fields []Field, isNew bool) (powers []Power) {
	table := subject.Table
	grant := func(power Power, of *register.Table, field string) {
		related := subject
		related.Table = of
		if policy := c.Book.For(related, field); policy.IsEditable && policy.MayPropose(c.Viewer, related) {
			powers = append(powers, power)
		}
	}
	if isNew {
		grant(PowerCreate, table, rules.Create)
		return powers
	}
	if slices.ContainsFunc(fields, func(f Field) bool { return f.CanPropose }) {
		powers = append(powers, PowerEdit)
	}
	if table != register.Establishments && table != register.Groups {
		grant(PowerRemove, table, rules.Remove)
		return append(powers, PowerHistory)
	}
	grant(PowerClose, table, "closeDate")
	grant(PowerLink, map[*register.Table]*register.Table{register.Establishments: register.Links, register.Groups: register.GroupLinks}[table], rules.Create)
	if table == register.Groups {
		subject.Type = ""
	}
	grant(PowerGovernors, register.Governors, rules.Create)
	if table == register.Groups {
		// The rules on memberships go by the member's family.
		subject.Family = map[rules.Family]rules.Family{
			rules.AcademyTrust: rules.Academy, rules.SchoolGroup: rules.Maintained, rules.CentreGroup: rules.ChildrensCentre,
		}[subject.Family]
	}
	grant(PowerMemberships, register.Memberships, rules.Create)
	return append(powers, PowerHistory)
}
