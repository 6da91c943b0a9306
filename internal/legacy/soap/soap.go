// Package soap serves the old service's SOAP 1.1 interface.
package soap

import (
	"context"
	"net/http"
	"time"

	"github.com/gias-register/gias/internal/access/quota"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/legacy"
	"github.com/gias-register/gias/internal/read/published"
	"github.com/gias-register/gias/internal/serve/edge"
	"github.com/gias-register/gias/internal/serve/telemetry"
)

// The addresses.
const (
	ServicePath  = "/edubase/service"
	SchemaPrefix = "/edubase/schema/"
)

// A client compares this text.
var errUnknownURN = fault.New(fault.NotFound, "Unknown URN")

// Handler serves the operations and their description.
type Handler struct{ *legacy.Services }

// Routes returns the handlers by pattern.
func (h *Handler) Routes() map[string]http.Handler {
	return map[string]http.Handler{
		"POST " + ServicePath: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "private, no-store")
			if err := h.serve(w, r); err != nil {
				sendFault(w, legacy.Explain(r.Context(), err))
			}
		}),
		"GET " + ServicePath: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { h.describe(w, r, "service.wsdl") }),
		"GET " + SchemaPrefix + "{file}": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			h.describe(w, r, r.PathValue("file"))
		}),
	}
}

func (h *Handler) serve(w http.ResponseWriter, r *http.Request) error {
	request, err := readEnvelope(w, r)
	if err != nil {
		return err
	}
	if err := request.Security.check(time.Now()); err != nil {
		return err
	}
	userName, password := request.Security.Username, request.Security.Password.Text
	if userName == "" {
		userName, password, _ = r.BasicAuth()
	}
	ctx, err := h.SignIn(r.Context(), userName, password)
	if err != nil {
		return err
	}
	call, answer := h.dispatch(ctx, w, request)
	if answer == nil {
		return fault.New(fault.BadInput, "The body names no operation of this service. See %sservice.wsdl.", SchemaPrefix)
	}
	call.Interface = quota.SOAP
	telemetry.NoteOperation(ctx, call.Operation)
	if err := h.Meter.Charge(ctx, w.Header(), call); err != nil {
		return err
	}
	if call.Cost == legacy.FileCost {
		edge.AllowFileTime(ctx)
	}
	return answer()
}

// dispatch goes by the body, since clients differ in whether they send SOAPAction and how they quote it.
func (h *Handler) dispatch(ctx context.Context, w http.ResponseWriter, request *envelope) (quota.Call, func() error) {
	read := func(work func(*published.Snapshot, *writer) error) func() error {
		return func() error {
			return h.Read(ctx, func(snapshot *published.Snapshot) error {
				var x writer
				err := work(snapshot, &x)
				if err == nil {
					x.send(w, http.StatusOK)
				}
				return err
			})
		}
	}
	switch body := request.Body; {
	case body.GetEstablishment != nil:
		return quota.Call{Operation: "GetEstablishment", Cost: legacy.EstablishmentCost},
			read(func(s *published.Snapshot, x *writer) error {
				return h.getEstablishment(ctx, s, x, body.GetEstablishment.Urn)
			})
	case body.FindEstablishments != nil:
		f, each := body.FindEstablishments.Filter, legacy.EstablishmentCost
		if len(f.Fields) > 0 {
			each = min(each, len(f.Fields))
		}
		return quota.Call{Operation: "FindEstablishments", Cost: pageSize * each},
			read(func(s *published.Snapshot, x *writer) error { return h.findEstablishments(ctx, s, x, f) })
	case body.GetExtract != nil:
		return quota.Call{Operation: "GetExtract", Cost: legacy.FileCost}, func() error { return h.getExtract(ctx, w, body.GetExtract.ID) }
	case body.GetGroupExtract != nil:
		return quota.Call{Operation: "GetGroupExtract", Cost: legacy.FileCost}, func() error { return h.getGroupExtract(ctx, w) }
	case body.GetReport != nil:
		return quota.Call{Operation: "GetReport", Cost: legacy.FileCost}, func() error { return h.getReport(ctx, w, body.GetReport) }
	default:
		return quota.Call{}, nil
	}
}

func (h *Handler) getEstablishment(ctx context.Context, snapshot *published.Snapshot, x *writer, given string) error {
	urn, err := parseNumber("Urn", given)
	if err != nil {
		return err
	}
	establishment, err := snapshot.Establishment(urn)
	if err != nil {
		return err
	}
	if establishment == nil {
		return errUnknownURN
	}
	s, err := readSubject(snapshot, establishment)
	if err != nil {
		return err
	}
	if err := h.addContacts(ctx, s); err != nil {
		return err
	}
	x.response("GetEstablishment", func() { x.establishment(ws+"Establishment", s, elements) })
	return nil
}
