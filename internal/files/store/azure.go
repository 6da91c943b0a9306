package store

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/streaming"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"
	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/blob"
	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/bloberror"
	"github.com/Azure/azure-sdk-for-go/sdk/storage/azblob/container"

	"github.com/gias-register/gias/internal/base/fault"
)

type azureContainer struct {
	client *container.Client
	prefix string
}

func openAzure(name string, query url.Values) (Store, error) {
	if err := checkParameters(query, "storage_account", "domain", "protocol", "localemu", "prefix"); err != nil {
		return nil, err
	}
	client, err := azureClient(name, query)
	return azureContainer{client: client, prefix: query.Get("prefix")}, err
}

func azureClient(name string, query url.Values) (*container.Client, error) {
	account := cmp.Or(query.Get("storage_account"), os.Getenv("AZURE_STORAGE_ACCOUNT"))
	key, token := os.Getenv("AZURE_STORAGE_KEY"), os.Getenv("AZURE_STORAGE_SAS_TOKEN")
	connection := cmp.Or(os.Getenv("AZURE_STORAGE_CONNECTION_STRING"), os.Getenv("AZURE_STORAGEBLOB_CONNECTIONSTRING"))
	if connection != "" && (account == "" || key == "" && token == "") {
		return container.NewClientFromConnectionString(connection, name, nil)
	}
	address, err := azureAccountURL(account, query)
	if err != nil {
		return nil, err
	}
	switch address = address.JoinPath(name); {
	case key != "":
		credential, err := container.NewSharedKeyCredential(account, key)
		if err != nil {
			return nil, fmt.Errorf("read AZURE_STORAGE_KEY: %w", err)
		}
		return container.NewClientWithSharedKeyCredential(address.String(), credential, nil)
	case token != "":
		address.RawQuery = strings.TrimPrefix(token, "?")
		return container.NewClientWithNoCredential(address.String(), nil)
	default:
		credential, err := azidentity.NewDefaultAzureCredential(nil)
		if err != nil {
			return nil, err
		}
		var options container.ClientOptions
		options.InsecureAllowCredentialWithHTTP = address.Scheme == "http"
		return container.NewClient(address.String(), credential, &options)
	}
}

// azureAccountURL allows plain HTTP only to an emulator on this machine.
func azureAccountURL(account string, query url.Values) (*url.URL, error) {
	if account == "" {
		return nil, fault.New(fault.BadInput, "set AZURE_STORAGE_ACCOUNT or AZURE_STORAGE_CONNECTION_STRING")
	}
	address := &url.URL{
		Scheme: cmp.Or(query.Get("protocol"), os.Getenv("AZURE_STORAGE_PROTOCOL"), "https"),
		Host:   cmp.Or(query.Get("domain"), os.Getenv("AZURE_STORAGE_DOMAIN"), "blob.core.windows.net"),
	}
	isEmulator, err := strconv.ParseBool(cmp.Or(query.Get("localemu"), os.Getenv("AZURE_STORAGE_IS_LOCAL_EMULATOR"), "false"))
	isLocal := address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback()
	switch {
	case err != nil:
		return nil, fault.New(fault.BadInput, "localemu is true or false")
	case address.Scheme != "https" && (address.Scheme != "http" || !isEmulator || !isLocal):
		return nil, fault.New(fault.BadInput, "the protocol is https, or http with localemu=true and a domain on this machine")
	case isEmulator:
		address.Path = "/" + account
	default:
		address.Host = account + "." + address.Host
	}
	return address, nil
}

func (c azureContainer) Put(ctx context.Context, key string, content *io.SectionReader) error {
	_, err := c.client.NewBlockBlobClient(c.prefix+key).Upload(ctx, streaming.NopCloser(content), nil)
	return err
}

func (c azureContainer) Get(ctx context.Context, key string, offset int64) (io.ReadCloser, int64, error) {
	response, err := c.client.NewBlobClient(c.prefix+key).DownloadStream(ctx, &blob.DownloadStreamOptions{Range: blob.HTTPRange{Offset: offset}})
	if bloberror.HasCode(err, bloberror.BlobNotFound) {
		return nil, 0, fmt.Errorf("get %s: %w", key, fs.ErrNotExist)
	} else if err != nil {
		return nil, 0, err
	}
	return response.NewRetryReader(ctx, nil), *cmp.Or(response.ContentLength, new(int64(-1))), nil
}

func (c azureContainer) List(ctx context.Context, prefix string) (map[string]int64, error) {
	sizes := map[string]int64{}
	for pages := c.client.NewListBlobsFlatPager(&container.ListBlobsFlatOptions{Prefix: new(c.prefix + prefix)}); pages.More(); {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, err
		}
		for _, item := range page.Segment.BlobItems {
			sizes[strings.TrimPrefix(*item.Name, c.prefix)] = *item.Properties.ContentLength
		}
	}
	return sizes, nil
}

func (c azureContainer) Delete(ctx context.Context, key string) error {
	_, err := c.client.NewBlobClient(c.prefix+key).Delete(ctx, nil)
	if bloberror.HasCode(err, bloberror.BlobNotFound) {
		return nil
	}
	return err
}
