// Package api is the pages' only way to the register: the operations in operations/, typed by genqlient
// and run in process or, for a command, on a server.
//
// Go's zero values stand for null. In an answer a null field is zero, and a zero variable or input field
// is not sent. Where zero itself must be said, the operation asks for a pointer or declares a default.
package api

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/99designs/gqlgen/graphql/errcode"
	genqlient "github.com/Khan/genqlient/graphql"

	"github.com/gias-register/gias/internal/base/fault"
)

//go:generate go tool genqlient

// Client runs the generated operations.
type Client = genqlient.Client

// InProcess is a Client that executes operations for the viewer in their context.
type InProcess func(context.Context, *graphql.RawParams) *graphql.Response

// MakeRequest returns an operation's first error as a fault.
func (execute InProcess) MakeRequest(ctx context.Context, request *genqlient.Request, response *genqlient.Response) error {
	return read(execute(ctx, paramsOf(request)), request, response)
}

func paramsOf(request *genqlient.Request) *graphql.RawParams {
	params := &graphql.RawParams{Query: request.Query, OperationName: request.OpName}
	if request.Variables != nil {
		params.Variables, _ = variable(reflect.ValueOf(request.Variables)).(map[string]any)
	}
	return params
}

func read(answer *graphql.Response, request *genqlient.Request, response *genqlient.Response) error {
	if len(answer.Errors) > 0 {
		first := answer.Errors[0]
		code, _ := first.Extensions["code"].(string)
		if code == errcode.ValidationFailed {
			// Operations are checked when they are generated, so the fault is in a variable that a browser sent.
			return fault.New(fault.BadInput, "A value in the address or the form is missing or not allowed.")
		}
		field, _ := first.Extensions["field"].(string)
		return &fault.Error{Code: fault.Code(code), Field: field, Message: first.Message}
	}
	if err := json.Unmarshal(answer.Data, response.Data); err != nil {
		return fmt.Errorf("read the answer to %s: %w", request.OpName, err)
	}
	return nil
}

// Execute runs a query that is known only as text, and returns its data. Its variables are a struct, or nil.
func Execute(ctx context.Context, client Client, query string, variables any) (data json.RawMessage, err error) {
	err = client.MakeRequest(ctx, &genqlient.Request{Query: query, Variables: variables}, &genqlient.Response{Data: &data})
	return data, err
}

// variable gives a value the untyped form in which gqlgen takes variables.
func variable(value reflect.Value) any {
	value = reflect.Indirect(value)
	switch typed := value.Interface().(type) {
	case time.Time:
		return typed.Format(time.RFC3339Nano)
	case json.RawMessage:
		return &typed // A pointer, or it would be taken for a list of bytes.
	case Upload:
		return typed.upload()
	}
	switch value.Kind() {
	case reflect.Struct:
		object := map[string]any{}
		for field, content := range value.Fields() {
			if !content.IsZero() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				object[name] = variable(content)
			}
		}
		return object
	case reflect.Map:
		object := map[string]any{}
		for name, content := range value.Seq2() {
			object[name.String()] = variable(content)
		}
		return object
	case reflect.Slice:
		if value.IsNil() {
			return nil // Only a pointer leads here, which is how null itself is said.
		}
		list := make([]any, value.Len())
		for i := range list {
			list[i] = variable(value.Index(i))
		}
		return list
	case reflect.String:
		return value.String()
	default:
		return value.Interface()
	}
}
