package server

func (s *server) exportRoutes() {}
