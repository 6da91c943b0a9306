package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/alecthomas/kong"
	"github.com/tidwall/gjson"

	"github.com/gias-register/gias/bench/load"
	"github.com/gias-register/gias/bench/peer"
	"github.com/gias-register/gias/internal/app"
	"github.com/gias-register/gias/internal/register"
	"github.com/gias-register/gias/workflow"
)

const editsPerSecond = 10

type edit struct {
	urn   int
	field *register.Field
	value string
}

// editor changes the schools that are being read, one field at a time.
type editor struct {
	schools []school
	apply   func(context.Context, edit) error

	last    edit
	made    int
	elapsed time.Duration
}

// giasEditor writes as another node would: with history, a revision, a job and publication.
func (b *bench) giasEditor(ctx context.Context) (*editor, error) {
	var config app.Config
	if err := kong.ApplyDefaults(&config); err != nil {
		return nil, err
	}
	config.DatabaseURL, config.RedisURL, config.DataDir = b.register.url, "", b.register.dataDir
	a, err := app.Open(ctx, config)
	if err != nil {
		return nil, err
	}
	b.onClose(a.Close)
	origin := workflow.Origin{Source: register.SourceAdministration, Actor: "benchmark"}
	return &editor{schools: b.sample.schools, apply: func(ctx context.Context, e edit) error {
		_, err := a.Writer.Write(ctx, origin, func(set *workflow.ChangeSet) error {
			return set.Apply(ctx, workflow.Update(register.Establishments, register.Key{ID: e.urn}, workflow.Edit{Field: e.field, Value: e.value}))
		})
		return err
	}}, nil
}

func (b *bench) peerEditor() *editor {
	return &editor{schools: b.sample.schools, apply: func(ctx context.Context, e edit) error {
		return peer.Edit(ctx, b.register.pool, e.urn, e.field.Column, e.value)
	}}
}

// next is not repeatable, because on a kept database a repeated edit would change nothing.
func (e *editor) next() edit {
	field, school := register.EstablishmentField, e.schools[rand.IntN(len(e.schools))]
	return []edit{
		{school.URN, field.Telephone, fmt.Sprintf("01632960%03d", rand.IntN(1000))},
		{school.URN, field.NumberOfPupils, strconv.Itoa(1 + rand.IntN(2000))},
		{school.URN, field.Name, fmt.Sprintf("%.200s %d", school.Name, rand.IntN(1000))},
	}[e.made%3]
}

// run edits until ctx ends, and catches up if it falls behind. An edit that has begun is finished.
func (e *editor) run(ctx context.Context) error {
	began := time.Now()
	defer func() { e.elapsed += time.Since(began) }()
	for due := began; ctx.Err() == nil; due = due.Add(time.Second / editsPerSecond) {
		select {
		case <-ctx.Done():
		case <-time.After(time.Until(due)):
			e.last = e.next()
			if err := e.apply(context.WithoutCancel(ctx), e.last); err != nil {
				return fmt.Errorf("edit %d: %w", e.last.urn, err)
			}
			e.made++
		}
	}
	return nil
}

func (e *editor) rate() float64 { return float64(e.made) / e.elapsed.Seconds() }

// awaitLast shows that the node was following the edits.
func (e *editor) awaitLast(ctx context.Context, node *server) error {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	request := load.Post(fmt.Appendf(nil, `{"query":"{ establishment(urn: %d) { value: %s } }"}`, e.last.urn, e.last.field.Name))
	if err := poll(ctx, func() (bool, error) {
		answer, err := node.ask(ctx, request)
		return gjson.GetBytes(answer, "data.establishment.value").String() == e.last.value, err
	}); err != nil {
		return fmt.Errorf("wait for gias to serve the last edit: %w", err)
	}
	return nil
}
