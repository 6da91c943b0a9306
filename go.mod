module github.com/gias-register/gias

go 1.26.8
