package persisted

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/gias-register/gias/internal/upstream"
)

const pushMutation = `mutation Push($sources: [OperationSourceInput!]!, $isPublic: Boolean!, $email: String, $replace: Boolean!) {
  registerOperations(sources: $sources, isPublic: $isPublic, email: $email, replace: $replace) {
    operations { name version hash cost }
    userErrors { message }
  }
}`

// Push registers operations with the register at url, as the holder of the token. An empty email means the holder's.
func Push(ctx context.Context, url, token, email string, sources []Source, options Options) ([]*Operation, error) {
	type variables struct {
		Options

		Sources []Source `json:"sources"`
		Email   string   `json:"email,omitempty"`
	}
	body, err := json.Marshal(struct {
		Query     string    `json:"query"`
		Variables variables `json:"variables"`
	}{pushMutation, variables{options, sources, email}})
	if err != nil {
		return nil, err
	}
	url = strings.TrimSuffix(strings.TrimSuffix(url, "/"), "/graphql") + "/graphql"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Authorization", "Bearer "+token)

	type message struct{ Message string }
	var reply struct {
		Errors []message
		Data   struct {
			RegisterOperations struct {
				Operations []*Operation
				UserErrors []message
			}
		}
	}
	_, err = upstream.New(upstream.Config{Service: "the register"}).JSON(request, &reply)
	if status, ok := errors.AsType[*upstream.StatusError](err); ok && json.Unmarshal(status.Body, &reply) == nil && len(reply.Errors) > 0 {
		return nil, fmt.Errorf("%w: %s", err, reply.Errors[0].Message)
	}
	for _, refusal := range append(reply.Errors, reply.Data.RegisterOperations.UserErrors...) {
		err = errors.Join(err, errors.New(refusal.Message))
	}
	return reply.Data.RegisterOperations.Operations, err
}
