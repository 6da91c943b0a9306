package api

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/99designs/gqlgen/graphql"
	genqlient "github.com/Khan/genqlient/graphql"

	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/upstream"
)

// remoteRetries outlasts a rate limit, or a node that is restarting.
const remoteRetries = 4

type remote struct {
	endpoint string
	server   *upstream.Client
}

// Remote returns a Client of the gias at an address. It repeats what fails for a passing reason, so it is for queries.
func Remote(address string) (Client, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fault.New(fault.BadInput, "a server's address must begin with http:// or https://")
	}
	parsed.Path = strings.TrimSuffix(strings.TrimSuffix(parsed.Path, "/"), "/graphql") + "/graphql"
	return remote{endpoint: parsed.String(), server: upstream.New(upstream.Config{Service: parsed.Host, Retries: remoteRetries, Timeout: time.Minute})}, nil
}

func (r remote) MakeRequest(ctx context.Context, request *genqlient.Request, response *genqlient.Response) error {
	body, err := json.Marshal(paramsOf(request))
	if err != nil {
		return err
	}
	post, err := upstream.NewRequest(ctx, http.MethodPost, r.endpoint, bytes.NewReader(body))
	if err != nil {
		return err
	}
	post.Header.Set("Content-Type", "application/json")
	var answer graphql.Response
	if _, err := r.server.JSON(post, &answer); err != nil {
		return err
	}
	return read(&answer, request, response)
}
