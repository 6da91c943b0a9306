package model

import "github.com/gias-register/gias/internal/register"

// Table returns the table that holds records of this kind.
func (k RecordKind) Table() *register.Table { return register.TableOfKind(string(k)) }

// KindOf returns the kind of record that a table holds.
func KindOf(table *register.Table) RecordKind { return RecordKind(table.Kind) }
