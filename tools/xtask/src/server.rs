//! A static file server that listens to this machine only.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::{HeaderValue, header};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

/// It stops, and closes its connections, when this is dropped.
pub struct Server {
    address: SocketAddr,
    _runtime: Runtime,
}

impl Server {
    /// Port 0 takes any that is free.
    pub fn start(folder: &Path, port: u16) -> Result<Server> {
        let runtime = Runtime::new()?;
        let listener = (runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port))))
            .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
        let address = listener.local_addr()?;
        // Dates count in seconds, so a file that is rebuilt quickly could pass for the one that was kept.
        let fresh =
            SetResponseHeaderLayer::overriding(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
        let site = Router::new().fallback_service(ServeDir::new(folder)).layer(fresh);
        runtime.spawn(axum::serve(listener, site).into_future());
        Ok(Server { address, _runtime: runtime })
    }

    /// Such as `http://127.0.0.1:8080`.
    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }
}
