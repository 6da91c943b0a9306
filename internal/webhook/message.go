package webhook

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"time"
)

// MaxMessageBytes is under the 100 KiB that common web frameworks accept by default.
const MaxMessageBytes = 100_000

// The types of message.
const (
	typeChanged  = "register.changed"
	typeRestored = "register.restored"
	typeUpdated  = "change_request.updated"
	typeTest     = "webhook.test"
)

// message is one call to an endpoint.
type message struct {
	id, kind string
	entries  int
	body     []byte
}

func newMessageID() string { return "msg_" + rand.Text() }

type envelope struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      content   `json:"data"`
}

type content struct {
	Changes []json.RawMessage `json:"changes,omitempty"`
	Updates []json.RawMessage `json:"updates,omitempty"`
	// Revision is the last that the endpoint has had whole, with this message.
	Revision *int `json:"revision,omitempty"`
}

// envelopeBytes is room for all but the entries.
const envelopeBytes = 200

func newMessage(id, kind string, at time.Time, data content) message {
	body, _ := json.Marshal(envelope{kind, at.UTC(), data}) // It is plain data.
	return message{id: id, kind: kind, entries: len(data.Changes) + len(data.Updates), body: body}
}

// entry is a change or an update, ready to send.
type entry struct {
	at         position
	occurredAt time.Time
	text       json.RawMessage
}

// batch is the entries that follow a webhook's position.
type batch struct {
	entries []entry
	// reached is how far the topic has been read, which a filter can put well past the last entry.
	reached position
}

// nextEnd returns where a message of the first entries should end.
func (b *batch) nextEnd() position {
	size := envelopeBytes
	for i, e := range b.entries {
		if size += len(e.text) + 1; size > MaxMessageBytes && i > 0 {
			return b.entries[i-1].at
		}
	}
	return b.reached
}

// take removes the entries of the webhook's pending message, and returns it.
func (b *batch) take(w *Webhook) message {
	var texts []json.RawMessage
	var at time.Time
	for ; len(b.entries) > 0 && !b.entries[0].at.isAfter(w.pending.end); b.entries = b.entries[1:] {
		texts, at = append(texts, b.entries[0].text), b.entries[0].occurredAt
	}
	if w.Topic == Changes {
		return newMessage(w.pending.id, typeChanged, at, content{Changes: texts, Revision: w.revisionAt(w.pending.end)})
	}
	return newMessage(w.pending.id, typeUpdated, at, content{Updates: texts})
}

// restoredMessage says that the register has gone back to where the webhook now stands.
func restoredMessage(w *Webhook, identity [16]byte, now time.Time) message {
	return newMessage(fmt.Sprintf("msg_%d_%x", w.ID, identity), typeRestored, now, content{Revision: w.Revision()})
}
