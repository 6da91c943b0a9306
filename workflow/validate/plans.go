package validate

import (
	"context"
	"slices"

	"github.com/gias-register/gias/internal/register"
)

var planFields = fields{establishment.CloseDate, establishment.OpenDate, establishment.Status}

// loadSuccessions reads the links of the establishments whose planned opening or closure is being changed.
func (w *World) loadSuccessions(ctx context.Context) error {
	var urns []int
	for _, change := range w.changes {
		if change.Table == register.Establishments && touches(change, planFields...) {
			if status := w.Stored(change.Table, change.Key).Get(establishment.Status); status != "" && status != register.StatusOpen {
				urns = append(urns, change.Key.ID)
			}
		}
	}
	for _, field := range []*register.Field{link.URN, link.LinkedURN} {
		if err := w.loadNaming(ctx, field, urns); err != nil {
			return err
		}
	}
	return w.loadEnds(ctx, register.Links)
}

// checkPlan keeps one part of a plan from being dropped without the rest, and warns if one is moved without it.
func (t *trial) checkPlan(r *record) {
	if r.isCreated || !r.changed(planFields...) {
		return
	}
	for _, l := range slices.Concat(t.naming(link.URN, r.key.ID), t.naming(link.LinkedURN, r.key.ID)) {
		if l.stored == nil || !l.exists() {
			continue
		}
		from, to := t.get(register.Establishments, l.key.ID), t.get(register.Establishments, l.key.Other)
		values := slices.Clone(l.stored)
		values.Set(link.Type, l.get(link.Type))
		switch register.NewLink(values, t.codes).DirectionBy(nil) {
		case register.DirectionSuccessor:
			t.checkHandover(r, from, to, l)
		case register.DirectionPredecessor:
			t.checkHandover(r, to, from, l)
		default:
		}
	}
}

func (t *trial) checkHandover(r, before, after, l *record) {
	const remedy = "Call off the whole plan, or remove their link first."
	isOpening := after.was(establishment.Status) == register.StatusProposedToOpen
	if before.was(establishment.CloseDate) == "" || !isOpening && l.date(link.EstablishedDate) <= t.Today {
		return
	}
	closes, opens := before.date(establishment.CloseDate), after.date(establishment.OpenDate)
	switch isDropped := after.get(establishment.Status) == register.StatusCreatedInError; {
	case closes == "" && !isDropped && r == before:
		t.refuse(r, fields{establishment.CloseDate}, "%s is closing to make way for %s. %s", before, after, remedy)
	case isDropped && r == after && r.changed(establishment.Status) && before.get(establishment.Status) == register.StatusProposedToClose:
		t.refuse(r, fields{establishment.Status}, "%s is closing to make way for %s. %s", before, after, remedy)
	case closes == "" || isDropped || !isOpening || opens == "" || closes.AddDate(0, 0, 1) == opens:
	case r == before && r.changed(establishment.CloseDate), r == after && r.changed(establishment.OpenDate):
		t.warn(r, planFields, "%s would close on %s, but %s would open on %s. Moving the whole plan keeps them together.", before, closes.Long(), after, opens.Long())
	}
}
