package graph

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"strconv"
	"strings"

	"github.com/99designs/gqlgen/graphql"

	"github.com/gias-register/gias/internal/access/auth"
	"github.com/gias-register/gias/internal/base/fault"
	"github.com/gias-register/gias/internal/base/httpfault"
)

const (
	// MaxBodyBytes is the size of the largest request, uploads aside.
	MaxBodyBytes = 1 << 20
	// MinRevisionHeader asks for an answer from a revision, or a later one.
	MinRevisionHeader = "Gias-Min-Revision"

	plainJSON   = "application/json; charset=utf-8"
	graphQLJSON = "application/graphql-response+json; charset=utf-8"
)

// The values of headers that every answer shares.
var (
	asPlainJSON, asGraphQLJSON    = []string{plainJSON}, []string{graphQLJSON}
	varyByType, varyByEncodingToo = []string{"Accept"}, []string{"Accept, Accept-Encoding"}
)

// refusal is a fault in the HTTP request itself.
type refusal struct {
	status int
	cause  error
}

func refuse(status int, code fault.Code, format string, args ...any) *refusal {
	return &refusal{status: status, cause: fault.New(code, format, args...)}
}

// refusalOf takes its status from the cause's code.
func refusalOf(cause error) *refusal { return &refusal{cause: cause} }

// ServeHTTP follows the GraphQL over HTTP specification. It must be behind an [edge.Edge].
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header["Content-Type"], header["Vary"] = mediaTypeFor(r), varyByType
	switch {
	// The size of a compressed answer could give away the secrets of someone who is signed in.
	case !auth.ViewerFrom(r.Context()).IsAnonymous() || s.websocket.Supports(r) || acceptsOnlyEvents(r):
		s.respond(w, r)
	case r.Header["Accept-Encoding"] == nil && r.Header["Content-Encoding"] == nil:
		header["Vary"] = varyByEncodingToo
		s.respond(w, r)
	default:
		s.compressed.ServeHTTP(w, r)
	}
}

func (s *Server) respond(w http.ResponseWriter, r *http.Request) {
	if refused := s.serve(w, r); refused != nil {
		response := failure(r.Context(), refused.cause)
		code, _ := response.Errors[0].Extensions["code"].(string)
		write(w, cmp.Or(refused.status, httpfault.Status(&fault.Error{Code: fault.Code(code)})), response)
	}
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) *refusal {
	switch refused := s.reachMinRevision(r); {
	case refused != nil:
		return refused
	case isUpload(r):
		return s.serveUpload(w, r)
	case s.websocket.Supports(r):
		return s.serveSocket(w, r)
	}
	request, refused := readRequest(w, r)
	if refused != nil {
		return refused
	}

	if request.isBatch() {
		return s.serveBatch(w, r, request)
	}

	result, refused := s.answer(w, r, request)
	switch {
	case refused != nil:
		return refused
	case result.subscription != nil:
		return s.streamEvents(w, r, result.subscription)
	case request.isGet && auth.ViewerFrom(r.Context()).IsAnonymous():
		held := hold(w)
		result.write(held)
		held.sendShared(r, s.maxAge)
	case acceptsOnlyEvents(r):
		held := hold(w)
		result.write(held)
		held.sendAsEvent()
	default:
		result.write(w)
	}
	return nil
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request, request request) (outcome, *refusal) {
	if s.responses != nil && auth.ViewerFrom(r.Context()).IsAnonymous() {
		return s.runOrRecall(r, request)
	}
	return s.runRequest(withHeader(r.Context(), w), r, request)
}

func (s *Server) runRequest(ctx context.Context, r *http.Request, request request) (outcome, *refusal) {
	params, refused := request.params(r)
	if refused != nil {
		return outcome{}, refused
	}
	allowed := queriesAndMutations
	if request.isGet {
		allowed = queriesOnly
	} else if acceptsEvents(r) && batchOf(ctx) == nil {
		allowed = subscriptionsToo
	}
	return s.run(ctx, params, allowed), nil
}

func (s *Server) reachMinRevision(r *http.Request) *refusal {
	text := r.Header.Get(MinRevisionHeader)
	if text == "" {
		return nil
	}
	revision, err := strconv.Atoi(text)
	if err != nil || revision < 0 {
		return refuse(http.StatusBadRequest, fault.BadInput, "%s must be a revision number", MinRevisionHeader)
	}
	if err := s.published.Reach(r.Context(), revision); err != nil {
		return refusalOf(err)
	}
	return nil
}

// request is an operation as it was sent: a query string, or a JSON body.
type request struct {
	isGet bool
	text  string
}

func readRequest(w http.ResponseWriter, r *http.Request) (request, *refusal) {
	switch r.Method {
	case http.MethodGet, http.MethodHead:
		return request{isGet: true, text: r.URL.RawQuery}, nil
	case http.MethodPost:
	default:
		w.Header().Set("Allow", "GET, POST")
		return request{}, refuse(http.StatusMethodNotAllowed, fault.BadInput, "send GraphQL by GET or POST")
	}
	if sent := r.Header.Get("Content-Type"); sent != "application/json" {
		if mediaType, _, _ := mime.ParseMediaType(sent); mediaType != "application/json" {
			return request{}, refuse(http.StatusUnsupportedMediaType, fault.BadInput, "send the body as application/json")
		}
	}
	body := bytes.NewBuffer(newBuffer())
	_, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, MaxBodyBytes))
	defer recycle(body.Bytes())
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return request{}, refuse(http.StatusRequestEntityTooLarge, fault.LimitExceeded, "the body is larger than %d bytes", MaxBodyBytes)
	} else if err != nil {
		return request{}, refuse(http.StatusBadRequest, fault.BadInput, "the body was cut short")
	}
	return request{text: body.String()}, nil
}

func (q request) params(r *http.Request) (*graphql.RawParams, *refusal) {
	var sent struct {
		graphql.RawParams
		DocumentID string `json:"documentId"`
	}
	params := &sent.RawParams
	if q.isGet {
		values := r.URL.Query()
		params.Query, params.OperationName, sent.DocumentID = values.Get("query"), values.Get("operationName"), values.Get("documentId")
		for name, object := range map[string]*map[string]any{"variables": &params.Variables, "extensions": &params.Extensions} {
			if text := values.Get(name); text != "" && decodeJSON(text, object) != nil {
				return nil, refuse(http.StatusBadRequest, fault.BadInput, "%s must be a JSON object", name)
			}
		}
	} else if decodeJSON(q.text, &sent) != nil {
		return nil, refuse(http.StatusBadRequest, fault.BadInput,
			`the body must be a JSON object, such as {"query": "{ revision }", "variables": {}}`)
	}
	if sent.DocumentID != "" {
		// That is where a persisted operation's id travels on the transports that gqlgen reads.
		params.Extensions = map[string]any{"documentId": sent.DocumentID}
	}
	if params.Query == "" && params.Extensions == nil {
		return nil, refuse(http.StatusBadRequest, fault.BadInput, "the request has no query")
	}
	params.Headers = r.Header
	return params, nil
}

func decodeJSON(text string, into any) error {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	return decoder.Decode(into)
}

func mediaTypeFor(r *http.Request) []string {
	if strings.Contains(r.Header.Get("Accept"), "application/graphql-response+json") {
		return asGraphQLJSON
	}
	return asPlainJSON
}

func (o outcome) write(w http.ResponseWriter) {
	if o.kept != nil {
		o.kept.write(w, o.revision, o.stale)
		return
	}
	if o.operation == nil && w.Header().Get("Cache-Control") == "" {
		w.Header().Set("Cache-Control", "no-store")
	}
	status := http.StatusOK
	switch {
	case o.overloaded, o.refused && fault.CodeOf(o.response.Errors) == fault.RateLimited:
		status = httpfault.Status(o.response.Errors)
	case o.mutationRefused:
		w.Header().Set("Allow", "POST")
		status = http.StatusMethodNotAllowed
	case o.refused && w.Header().Get("Content-Type") == graphQLJSON:
		// Clients of plain JSON cannot tell our 400 from a proxy's, so they get 200.
		status = http.StatusBadRequest
	}
	write(w, status, o.response)
}

// write sends a response, and is the last to use its data.
func write(w http.ResponseWriter, status int, response *graphql.Response) {
	body := appendResponse(newBuffer(), response)
	recycle(response.Data)
	send(w, status, body)
}

// send writes a body in one piece, which takes the fewest system calls, and recycles it.
func send(w http.ResponseWriter, status int, body []byte) {
	w.Header()["Content-Length"] = []string{strconv.Itoa(len(body))}
	w.WriteHeader(status)
	w.Write(body)
	recycle(body)
}

func encode(response *graphql.Response) []byte { return appendResponse(nil, response) }

// appendResponse copies the data as it is, where marshalling the whole response would scan it again.
func appendResponse(body []byte, response *graphql.Response) []byte {
	separator := byte('{')
	member := func(key string, value []byte) {
		body = append(append(append(body, separator), key...), value...)
		separator = ','
	}
	if len(response.Errors) > 0 {
		encoded, _ := json.Marshal(response.Errors)
		member(`"errors":`, encoded)
	}
	if response.Data != nil {
		member(`"data":`, response.Data)
	}
	if len(response.Extensions) > 0 {
		encoded, _ := json.Marshal(response.Extensions)
		member(`"extensions":`, encoded)
	}
	return append(body, '}')
}
