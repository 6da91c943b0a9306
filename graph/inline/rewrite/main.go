// Command rewrite edits gqlgen's output in the folder that it is given, as package inline describes.
// Running it twice changes nothing more.
package main

import (
	"bytes"
	"errors"
	"log"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/tools/imports"
)

// files hold the types that are served from memory.
var files = []string{"catalogue", "lookups", "search", "search_groups", "search_governors", "search_suggestions"}

type rule struct {
	pattern     *regexp.Regexp
	replacement string
}

// plainField matches a field that reads its object and calls no resolver, given the Go types that it may have.
func plainField(goType string) *regexp.Regexp {
	return regexp.MustCompile(`return graphql\.ResolveField\(
		ctx,
		ec\.OperationContext,
		field,
		func.*
			return ec\.fieldContext_.*
		},
		func\(ctx context\.Context\) \(any, error\) {
			return (obj\.\w+(?:\(\))?), nil
		},
		nil,
		func\(ctx context\.Context, selections ast\.SelectionSet, v (?:` + goType + `)\) graphql\.Marshaler {
			return (ec\.marshal\S+)\(ctx, selections, v\)
		},
		true,
		\w+,
	\)`)
}

func concurrentField(nonNull string) *regexp.Regexp {
	return regexp.MustCompile(`out\.ResolveConcurrently\(ec\.OperationContext, &deferred, i,\s+true, ` + nonNull +
		`,\s+func\(ctx context\.Context\) graphql\.Marshaler {\s+return (ec\._\w+\(ctx, field, obj\))\s+}\)`)
}

var boundedAnswer = rule{regexp.MustCompile(`data\.MarshalGQL\(&buf\)`), "inline.Write(ctx, &buf, data)"}

var inMemory = []rule{
	// Only fields beneath which nothing can fail may go without a context, as it holds the path for errors.
	{plainField(`\*?(?:string|int|bool|float64|register\.(?:Date|Code|Address|Geography|Location))`), "return $2(ctx, field.Selections, $1)"},
	{concurrentField("true"), "out.Values[i] = $1\nif out.Values[i] == graphql.Null {\nout.Invalids++\n}"},
	{concurrentField("false"), "out.Values[i] = $1\nif out.Values[i] == graphql.RequiredNull {\nout.Invalids++\n}"},
	{regexp.MustCompile(`graphql\.MarshalSliceConcurrently\(ctx, len\(v\), 0, false, `), "inline.MarshalSlice(ctx, len(v), "},
	// The schema has no @defer.
	{regexp.MustCompile(`graphql\.NewFieldSet\(fields\)\s+deferred := graphql\.NewDeferredGroup\(ctx\)`), "inline.NewObject(fields)"},
	{regexp.MustCompile(`\tout\.Dispatch\(ctx\)\n|(?s:\tif n := len\(deferred\.Defers\).*?\n\t}\n)`), ""},
}

const inlinePackage = "github.com/gias-register/gias/graph/inline"

func main() {
	err := rewrite("root_", boundedAnswer)
	for _, name := range files {
		err = errors.Join(err, rewrite(name, inMemory...))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func rewrite(name string, rules ...rule) error {
	path := filepath.Join(os.Args[1], name+".generated.go")
	source, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, rule := range rules {
		source = rule.pattern.ReplaceAll(source, []byte(rule.replacement))
	}
	if !bytes.Contains(source, []byte(inlinePackage)) {
		source = bytes.Replace(source, []byte("\n)\n"), []byte("\n\t\""+inlinePackage+"\"\n)\n"), 1)
	}
	if source, err = imports.Process(path, source, nil); err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o644)
}
