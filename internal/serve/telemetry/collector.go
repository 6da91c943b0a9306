package telemetry

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/hashicorp/go-cleanhttp"
	"github.com/hashicorp/go-retryablehttp"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
)

// collector sends spans by OTLP/HTTP. OpenTelemetry's own client would bring all of gRPC with it.
type collector struct {
	url     string
	header  http.Header
	timeout time.Duration
	client  *retryablehttp.Client
}

// exporterSetting reads one of OpenTelemetry's standard variables.
func exporterSetting(name string) string {
	return strings.TrimSpace(cmp.Or(os.Getenv("OTEL_EXPORTER_OTLP_TRACES_"+name), os.Getenv("OTEL_EXPORTER_OTLP_"+name)))
}

func newCollector(endpoint string) (*collector, error) {
	base, err := url.Parse(endpoint)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("OTEL_EXPORTER_OTLP_ENDPOINT must be an address such as http://localhost:4318, not %q", endpoint)
	}
	milliseconds, err := strconv.Atoi(cmp.Or(exporterSetting("TIMEOUT"), "10000"))
	if err != nil || milliseconds < 1 {
		return nil, errors.New("OTEL_EXPORTER_OTLP_TIMEOUT must be a positive number of milliseconds")
	}
	c := &collector{url: base.JoinPath("v1/traces").String(), timeout: time.Duration(milliseconds) * time.Millisecond, client: retryablehttp.NewClient()}
	if c.header, err = collectorHeader(); err != nil {
		return nil, err
	}
	transport := cleanhttp.DefaultPooledTransport()
	c.client.Logger, c.client.HTTPClient.Transport = nil, transport
	transport.TLSClientConfig, err = collectorTLS()
	return c, err
}

func collectorHeader() (http.Header, error) {
	header := http.Header{"Content-Type": {"application/x-protobuf"}}
	if exporterSetting("COMPRESSION") == "gzip" {
		header.Set("Content-Encoding", "gzip")
	}
	for pair := range strings.FieldsFuncSeq(exporterSetting("HEADERS"), func(r rune) bool { return r == ',' }) {
		name, escaped, found := strings.Cut(pair, "=")
		value, err := url.PathUnescape(escaped)
		if !found || err != nil { // The message leaves out the value, which is often a secret.
			return nil, errors.New("OTEL_EXPORTER_OTLP_HEADERS must be of the form name=value,name=value, with values percent-encoded")
		}
		header.Set(strings.TrimSpace(name), strings.TrimSpace(value))
	}
	return header, nil
}

func collectorTLS() (*tls.Config, error) {
	config := &tls.Config{}
	if path := exporterSetting("CERTIFICATE"); path != "" {
		authorities, err := os.ReadFile(path)
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(authorities) {
			return nil, errors.Join(errors.New("OTEL_EXPORTER_OTLP_CERTIFICATE must name a file of certificates in PEM"), err)
		}
	}
	if path := exporterSetting("CLIENT_CERTIFICATE"); path != "" {
		own, err := tls.LoadX509KeyPair(path, exporterSetting("CLIENT_KEY"))
		if err != nil {
			return nil, fmt.Errorf("read OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and its key: %w", err)
		}
		config.Certificates = []tls.Certificate{own}
	}
	return config, nil
}

func (c *collector) Start(context.Context) error { return nil }

func (c *collector) Stop(context.Context) error {
	c.client.HTTPClient.CloseIdleConnections()
	return nil
}

func (c *collector) UploadTraces(ctx context.Context, spans []*tracepb.ResourceSpans) error {
	// OTLP keeps TracesData the same on the wire as the collector's request, whose package imports gRPC.
	body, err := proto.Marshal(&tracepb.TracesData{ResourceSpans: spans})
	if err != nil {
		return fmt.Errorf("encode traces: %w", err)
	}
	if c.header.Get("Content-Encoding") == "gzip" {
		var packed bytes.Buffer
		writer := gzip.NewWriter(&packed)
		_, err := writer.Write(body)
		if err := errors.Join(err, writer.Close()); err != nil {
			return fmt.Errorf("compress traces: %w", err)
		}
		body = packed.Bytes()
	}
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodPost, c.url, body)
	if err != nil {
		return fmt.Errorf("send traces: %w", err)
	}
	request.Header = c.header.Clone()
	response, err := c.client.Do(request)
	if err != nil {
		return fmt.Errorf("send traces: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("send traces: the collector answered %s", response.Status)
	}
	return nil
}
