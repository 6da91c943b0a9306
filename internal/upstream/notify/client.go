package notify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"github.com/gias-register/gias/internal/upstream"
)

const uuidLength = 36

// client calls GOV.UK Notify. It leaves retries to the job, since Notify would send a repeated request twice.
type client struct {
	http       *upstream.Client
	url        string
	templateID string
}

type request struct {
	EmailAddress    string          `json:"email_address"`
	TemplateID      string          `json:"template_id"`
	Personalisation personalisation `json:"personalisation"`
	Reference       string          `json:"reference"`
	// Notify reads personalisation as Markdown, unless it is named here.
	SanitiseContentFor []string `json:"sanitise_content_for"`
}

type personalisation struct {
	Subject string `json:"subject"`
	Body    string `json:"body"`
	Link    string `json:"link"`
}

func newClient(config Config) (*client, error) {
	// A key is its name, the service's id and the secret, joined by hyphens.
	ids := config.Key[max(0, len(config.Key)-2*uuidLength-1):]
	if len(ids) <= 2*uuidLength || uuid.Validate(ids[:uuidLength]) != nil || uuid.Validate(ids[uuidLength+1:]) != nil {
		return nil, errors.New("GIAS_NOTIFY_KEY must be a whole GOV.UK Notify API key, which ends in two UUIDs")
	}
	if uuid.Validate(config.TemplateID) != nil {
		return nil, errors.New("GIAS_NOTIFY_TEMPLATE_ID must be the UUID of a GOV.UK Notify email template")
	}
	serviceID, secret := ids[:uuidLength], ids[uuidLength+1:]
	authorize := func(r *http.Request) error {
		claims := jwt.RegisteredClaims{Issuer: serviceID, IssuedAt: jwt.NewNumericDate(time.Now())}
		token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(secret))
		r.Header.Set("Authorization", "Bearer "+token)
		return err
	}
	return &client{
		http: upstream.New(upstream.Config{Service: "GOV.UK Notify", Authorize: authorize}),
		url:  strings.TrimSuffix(config.URL, "/") + "/v2/notifications/email", templateID: config.TemplateID,
	}, nil
}

func (c *client) send(ctx context.Context, address, reference string, content personalisation) error {
	body, err := json.Marshal(request{
		EmailAddress: address, TemplateID: c.templateID, Personalisation: content, Reference: reference,
		SanitiseContentFor: []string{"body"},
	})
	if err != nil {
		return err
	}
	post, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	post.Header.Set("Content-Type", "application/json")
	_, err = c.http.JSON(post, &struct{}{})
	return withCause(err)
}

// withCause adds Notify's own account of a refusal, such as an unknown template.
func withCause(err error) error {
	var reply struct {
		Errors []struct{ Error, Message string }
	}
	if status, ok := errors.AsType[*upstream.StatusError](err); ok && json.Unmarshal(status.Body, &reply) == nil && len(reply.Errors) > 0 {
		return fmt.Errorf("%w: %s: %.200s", err, reply.Errors[0].Error, reply.Errors[0].Message)
	}
	return err
}
