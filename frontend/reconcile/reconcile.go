// Package reconcile serves version 0.2 of the Reconciliation Service API, by which OpenRefine and others match columns.
package reconcile

import (
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"

	"github.com/gias-register/gias/frontend/matching"
	"github.com/gias-register/gias/frontend/ui"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
	"github.com/gias-register/gias/internal/base/version"
)

const (
	endpoint = "/reconcile"

	maxBodyBytes = 1 << 20
	// maxBatch is the most queries in a request, and the most entities to extend.
	maxBatch = 1_000
	// suggestedBatch is what clients are asked to send. OpenRefine shows its progress batch by batch.
	suggestedBatch = 200
)

// Add adds the service. It changes nothing and shows only what is public, so any site may post to it.
func Add(mux *http.ServeMux, site *ui.Site) {
	main := serve(site, func(r *request) error {
		switch {
		case r.Form.Has("queries"):
			return r.reconcile()
		case r.Form.Has("extend"):
			return r.extend()
		default:
			return r.reply(r.manifest())
		}
	})
	for _, pattern := range []string{endpoint, endpoint + "/{$}"} {
		mux.Handle("GET "+pattern, main)
		mux.Handle("POST "+pattern, main)
	}
	mux.Handle("GET "+endpoint+"/suggest/entity", serve(site, (*request).suggestEntities))
	mux.Handle("GET "+endpoint+"/suggest/property", serve(site, (*request).suggestProperties))
	mux.Handle("GET "+endpoint+"/suggest/type", serve(site, (*request).suggestTypes))
	mux.Handle("GET "+endpoint+"/properties", serve(site, (*request).proposeProperties))
	mux.Handle("GET "+endpoint+"/preview/{id}", serve(site, (*request).preview))
	mux.Handle("GET "+endpoint+"/entities/{id}", serve(site, (*request).view))
}

type request struct {
	*ui.Request
	out http.ResponseWriter
}

func serve(site *ui.Site, handle func(*request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, plain *http.Request) {
		r := &request{Request: &ui.Request{Request: plain, Site: site}, out: w}
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		err := r.ParseForm()
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			err = fault.New(fault.LimitExceeded, "the request is larger than the limit of %d bytes", maxBodyBytes)
		} else if err != nil {
			err = fault.New(fault.BadInput, "the parameters are not URL-encoded")
		} else {
			err = handle(r)
		}
		if err != nil {
			r.refuse(err)
		}
	})
}

func (r *request) refuse(err error) {
	cause, ok := errors.AsType[*fault.Error](err)
	if !ok {
		slog.ErrorContext(r.Context(), "reconciling", "route", r.Pattern, "error", err)
		cause = fault.New(fault.Internal, "something went wrong on our side")
	}
	status := httpfault.Status(cause)
	if cause.Code == fault.LimitExceeded {
		status = http.StatusRequestEntityTooLarge
	}
	httpfault.RefuseWith(r.out, status, cause)
}

func (r *request) reply(body any) error {
	encoded, err := json.Marshal(body)
	if err == nil {
		r.out.Header().Set("Content-Type", "application/json; charset=utf-8")
		r.out.Write(encoded)
	}
	return err
}

// decode reads the JSON in a parameter.
func (r *request) decode(parameter string, into any) error {
	err := json.Unmarshal([]byte(r.Form.Get(parameter)), into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault.Invalid(parameter, "%s has a JSON %s where it cannot, at %q", parameter, wrong.Value, wrong.Field)
	} else if err != nil {
		return fault.Invalid(parameter, "%s is not JSON: %s", parameter, err)
	}
	return nil
}

func (r *request) matcher(of *entityType) matching.Matcher {
	return matching.Matcher{API: r.API, Subject: of.subject}
}

type manifest struct {
	Versions        []string `json:"versions"`
	Name            string   `json:"name"`
	IdentifierSpace string   `json:"identifierSpace"`
	SchemaSpace     string   `json:"schemaSpace"`
	Documentation   string   `json:"documentation"`
	ServiceVersion  string   `json:"serviceVersion"`
	DefaultTypes    []named  `json:"defaultTypes"`
	BatchSize       int      `json:"batchSize"`
	View            template `json:"view"`
	Preview         template `json:"preview"`
	Suggest         struct {
		Entity   service `json:"entity"`
		Property service `json:"property"`
		Type     service `json:"type"`
	} `json:"suggest"`
	Extend struct {
		ProposeProperties service `json:"propose_properties"`
	} `json:"extend"`
}

type template struct {
	URL    string `json:"url"`
	Width  int    `json:"width,omitempty"`
	Height int    `json:"height,omitempty"`
}

type service struct {
	URL  string `json:"service_url"`
	Path string `json:"service_path"`
}

func (r *request) manifest() manifest {
	base := r.Absolute(endpoint)
	m := manifest{
		Versions: []string{"0.1", "0.2"}, Name: ui.Name, ServiceVersion: version.String(), Documentation: r.Absolute("/match"),
		IdentifierSpace: base + "/entities/", SchemaSpace: "https://schema.org/EducationalOrganization",
		DefaultTypes: []named{establishments.named, groups.named}, BatchSize: suggestedBatch,
		View:    template{URL: base + "/entities/{{id}}"},
		Preview: template{URL: base + "/preview/{{id}}", Width: 430, Height: 170},
	}
	m.Suggest.Entity, m.Suggest.Property = service{base, "/suggest/entity"}, service{base, "/suggest/property"}
	m.Suggest.Type, m.Extend.ProposeProperties = service{base, "/suggest/type"}, service{base, "/properties"}
	return m
}
