// Package recovery puts into the register what a migration has found in its history. A migration cannot, because
// it takes a revision to tell the feed and the caches, and only the writer makes those.
package recovery

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/gias-register/gias/db/dbsqlc"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
	"github.com/gias-register/gias/workflow/validate"
)

var membership = register.MembershipField

// Apply makes one revision of all that is waiting. Most often nothing is, and it only reads, so that a node can
// start while the database takes no writes.
func Apply(ctx context.Context, conn dbsqlc.DBTX, writer *workflow.Writer) error {
	isWaiting, err := dbsqlc.New(conn).RecoveryIsWaiting(ctx)
	if err != nil {
		return fmt.Errorf("find whether spells are to be recovered: %w", err)
	}
	if !isWaiting {
		return nil
	}
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: workflow.SystemActor, Note: "Spells and terms recovered from history"}
	_, err = writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
		if err := restoreSpells(ctx, set); err != nil {
			return err
		}
		urns, err := dbsqlc.New(set.Tx).UnfinishedClosureTake(ctx)
		if err != nil || len(urns) == 0 {
			return err
		}
		changes, err := validate.FollowClosures(ctx, set, urns)
		if err != nil {
			return err
		}
		return set.Apply(ctx, changes...)
	})
	if err != nil {
		return fmt.Errorf("recover spells and terms from history: %w", err)
	}
	return nil
}

func restoreSpells(ctx context.Context, set *workflow.ChangeSet) error {
	lost, err := dbsqlc.New(set.Tx).LostSpellTake(ctx)
	if err != nil || len(lost) == 0 {
		return err
	}
	changes, pairs := make([]workflow.Change, len(lost)), make([]register.Key, len(lost))
	for i, spell := range lost {
		key := register.Key{ID: int(spell.URN), Other: int(spell.UID), Spell: int(spell.Spell)}
		changes[i], pairs[i] = workflow.Create(register.Memberships, key,
			workflow.Edit{Field: membership.JoinedDate, Value: spell.JoinedDate},
			workflow.Edit{Field: membership.LeftDate, Value: spell.LeftDate},
			workflow.Edit{Field: membership.LeftDateBasis, Value: spell.LeftDateBasis}), key.Pair()
	}
	held, err := set.GetMany(ctx, register.Memberships, pairs)
	if err != nil {
		return err
	}
	var restated []workflow.Change
	// A follower of the feed that keys memberships without their spell keeps the last that it hears of.
	for _, key := range slices.SortedFunc(maps.Keys(held), register.Key.Compare) {
		again := workflow.Create(register.Memberships, key)
		for _, field := range register.Memberships.Fields[register.Memberships.KeyFields:] {
			again.Edits = append(again.Edits, workflow.Edit{Field: field, Value: held[key].Get(field)})
		}
		restated = append(restated, workflow.Withdraw(register.Memberships, key), again)
	}
	return set.Apply(ctx, slices.Concat(changes, restated)...)
}
