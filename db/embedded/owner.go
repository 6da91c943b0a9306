package embedded

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// makeHome creates the server's private folder, and returns whom to run the server as: nil for the caller.
// PostgreSQL refuses to run as root, so root hands the folder to another user.
func makeHome(home string) (*syscall.Credential, error) {
	if err := os.Mkdir(home, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	if os.Geteuid() != 0 {
		return nil, nil
	}
	if owner := ownerOf(home); owner != nil {
		return owner, nil
	}

	owner := ownerOf(filepath.Dir(home))
	if owner == nil {
		var err error
		if owner, err = serviceUser(); err != nil {
			return nil, err
		}
	}
	return owner, os.Chown(home, int(owner.Uid), int(owner.Gid))
}

// ownerOf returns the owner of path, unless that is root.
func ownerOf(path string) *syscall.Credential {
	var stat syscall.Stat_t
	if err := syscall.Stat(path, &stat); err != nil || stat.Uid == 0 {
		return nil
	}
	return &syscall.Credential{Uid: stat.Uid, Gid: stat.Gid}
}

func serviceUser() (*syscall.Credential, error) {
	account, err := user.Lookup("postgres")
	if err != nil {
		account, err = user.Lookup("nobody")
	}
	if err != nil {
		return nil, fmt.Errorf("PostgreSQL does not run as root, and there is no user called postgres: %w", err)
	}
	uid, uidErr := strconv.Atoi(account.Uid)
	gid, gidErr := strconv.Atoi(account.Gid)
	return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
}
