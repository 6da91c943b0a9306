package api

import (
	"mime/multipart"
	"strings"

	"github.com/99designs/gqlgen/graphql"
)

// Code is an entry in a code list. An operation may select any of its fields.
type Code struct {
	Code      string `json:"code"`
	Name      string `json:"name"`
	IsRetired bool   `json:"isRetired"`
}

// Expected is the value that an edit means to replace. It is held by pointer, as a blank one must still be sent.
type Expected struct {
	Value string `json:"value"`
}

// IntRange holds its ends by pointer, as zero is a bound like any other.
type IntRange struct {
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

// UserError is a refusal that the sender of a mutation can put right.
type UserError struct {
	Code    string `json:"code"`
	Field   string `json:"field"`
	Message string `json:"message"`
}

// PageInfo says how to ask for the next page.
type PageInfo struct {
	HasNextPage bool   `json:"hasNextPage"`
	EndCursor   string `json:"endCursor"`
}

// Upload is a file for a mutation.
type Upload struct {
	Name    string
	Size    int64
	Content multipart.File
}

func (u Upload) upload() graphql.Upload {
	return graphql.Upload{File: u.Content, Filename: u.Name, Size: u.Size}
}

// TypeRef is a type as introspection gives it: a name, or a list or non-null of another.
type TypeRef struct {
	Kind   string   `json:"kind"`
	Name   string   `json:"name"`
	OfType *TypeRef `json:"ofType"`
}

// Number returns the part of an id such as JobRun:12 that people know it by. Arguments take that alone too.
func Number(id string) string { return id[strings.IndexByte(id, ':')+1:] }
