// Package model holds the Go types that exist only for GraphQL. Most are generated from the schema.
package model
