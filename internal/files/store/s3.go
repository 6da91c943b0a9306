package store

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"

	"github.com/gias-register/gias/internal/base/fault"
)

// s3Attempts is the default of AWS's own clients.
const s3Attempts = 3

type s3Bucket struct {
	client       *minio.Client
	name, prefix string
}

func openS3(name string, query url.Values) (Store, error) {
	if err := checkParameters(query, "region", "endpoint", "use_path_style", "prefix"); err != nil {
		return nil, err
	}
	custom := cmp.Or(query.Get("endpoint"), os.Getenv("AWS_ENDPOINT_URL_S3"), os.Getenv("AWS_ENDPOINT_URL"))
	endpoint, err := url.Parse(cmp.Or(custom, "https://s3.amazonaws.com"))
	if err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https" || strings.Trim(endpoint.Path, "/") != "" {
		return nil, fault.New(fault.BadInput, "an S3 endpoint is an address with no path, such as https://storage.example.org")
	}
	usePath, err := strconv.ParseBool(cmp.Or(query.Get("use_path_style"), "false"))
	if err != nil {
		return nil, fault.New(fault.BadInput, "use_path_style is true or false")
	}
	attempts, err := strconv.Atoi(cmp.Or(os.Getenv("AWS_MAX_ATTEMPTS"), strconv.Itoa(s3Attempts)))
	if err != nil || attempts < 1 {
		return nil, fault.New(fault.BadInput, "AWS_MAX_ATTEMPTS is a positive whole number")
	}
	options := minio.Options{
		Creds: awsCredentials(), Secure: endpoint.Scheme == "https", MaxRetries: attempts,
		Region: cmp.Or(query.Get("region"), os.Getenv("AWS_REGION"), os.Getenv("AWS_DEFAULT_REGION")),
	}
	if usePath {
		options.BucketLookup = minio.BucketLookupPath
	} else if custom != "" && net.ParseIP(endpoint.Hostname()) == nil {
		options.BucketLookup = minio.BucketLookupDNS
	}
	if options.Transport, err = awsTransport(options.Secure); err != nil {
		return nil, err
	}
	client, err := minio.New(endpoint.Host, &options)
	if err != nil {
		return nil, err
	}
	client.SetS3EnableDualstack(false) // As in AWS's own clients, whose host names firewalls expect.
	return s3Bucket{client: client, name: name, prefix: query.Get("prefix")}, nil
}

// awsCredentials takes the source that the environment names, and no other, so that its failure is the one reported.
func awsCredentials() *credentials.Credentials {
	switch {
	case os.Getenv("AWS_ACCESS_KEY_ID") != "":
		return credentials.NewEnvAWS()
	case cmp.Or(os.Getenv("AWS_WEB_IDENTITY_TOKEN_FILE"),
		os.Getenv("AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"), os.Getenv("AWS_CONTAINER_CREDENTIALS_FULL_URI")) != "":
		return credentials.NewIAM("")
	case os.Getenv("AWS_PROFILE") != "" || strings.EqualFold(os.Getenv("AWS_EC2_METADATA_DISABLED"), "true"):
		return credentials.NewFileAWSCredentials("", "")
	default:
		return credentials.NewChainCredentials([]credentials.Provider{
			&credentials.FileAWSCredentials{}, &credentials.IAM{Endpoint: os.Getenv("AWS_EC2_METADATA_SERVICE_ENDPOINT")},
		})
	}
}

func awsTransport(secure bool) (*http.Transport, error) {
	transport, err := minio.DefaultTransport(secure)
	bundle := os.Getenv("AWS_CA_BUNDLE")
	if err != nil || bundle == "" {
		return transport, err
	}
	certificates, err := os.ReadFile(bundle)
	if err != nil {
		return nil, fmt.Errorf("read AWS_CA_BUNDLE: %w", err)
	}
	transport.TLSClientConfig = &tls.Config{RootCAs: x509.NewCertPool()}
	if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(certificates) {
		return nil, fault.New(fault.BadInput, "AWS_CA_BUNDLE holds no certificate in PEM")
	}
	return transport, nil
}

func (b s3Bucket) Put(ctx context.Context, key string, content *io.SectionReader) error {
	// Every compatible service knows Content-MD5, but not all know signed chunks.
	options := minio.PutObjectOptions{SendContentMd5: true, DisableContentSha256: true}
	_, err := b.client.PutObject(ctx, b.name, b.prefix+key, content, content.Size(), options)
	return err
}

func (b s3Bucket) Get(ctx context.Context, key string, offset int64) (io.ReadCloser, int64, error) {
	var options minio.GetObjectOptions
	if offset > 0 {
		options.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	body, info, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, b.prefix+key, options)
	if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
		return nil, 0, fmt.Errorf("get %s: %w", key, fs.ErrNotExist)
	}
	return body, info.Size, err
}

func (b s3Bucket) List(ctx context.Context, prefix string) (map[string]int64, error) {
	sizes := map[string]int64{}
	for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: b.prefix + prefix, Recursive: true}) {
		if object.Err != nil {
			return nil, object.Err
		}
		sizes[strings.TrimPrefix(object.Key, b.prefix)] = object.Size
	}
	return sizes, ctx.Err() // The listing ends without a word when its context does.
}

func (b s3Bucket) Delete(ctx context.Context, key string) error {
	err := b.client.RemoveObject(ctx, b.name, b.prefix+key, minio.RemoveObjectOptions{})
	if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
		return nil
	}
	return err
}
